"""What the kernel answers about a view: what a move did or would do, and why one is not possible. Internal.

Only the view's own state is asked, so no answer can hold a secret.
"""

from collections.abc import Collection, Sequence

from marcopolo import view as views
from marcopolo.move import Move
from marcopolo.record import notation
from marcopolo.record.errors import IllegalMove, quoted
from marcopolo.record.spelling import normal_form
from marcopolo.rules import (
    cards,
    components,
    data,
    journal,
    journeys,
    market,
    moves,
    opening,
    placing,
    posts,
    refusals,
    scoring,
    secrecy,
    turns,
)
from marcopolo.rules.entries import Bag, Entry, WhyNot
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import kinds, phases, places, sizes, spaces, tasks
from marcopolo.view import View

_CONTRACT_NUMBERS = dict(zip(data.CONTRACTS, range(sizes.CONTRACTS), strict=True))


def _legal(state: State) -> Moves:
    legal = Moves()
    turns.list_legal(state, legal)
    return legal


def _noted(state: State, move: int) -> list[Entry]:
    noted: list[Entry] = []
    state.journal = noted
    turns.play(state, move)
    state.journal = None
    return noted


def outcomes(view: View) -> list[tuple[Move, list[Entry], View]]:
    """Each legal move, its journal, and the view after it, which cannot name contracts that come to light."""
    found = []
    for move in view.legal_moves():
        state = views.state_of(view).copy()
        found.append((move, _noted(state, int(move)), views.view_of(state, view._viewer, view._resume)))
    return found


def journal_between(before: View, move: str, after: View) -> list[Entry]:
    """Of a move or a roll that has been made."""
    state = secrecy.with_hindsight(views.state_of(before), views.state_of(after))
    if state.top() != tasks.ROLL:
        number = int(Move.parse(move))
        # Which goals another seat may keep is not known, and changes nothing that is told.
        if _legal(state).holds(number) or (state.phase == phases.KEEP and moves.KIND[number] == kinds.KEEP):
            return _noted(state, number)
    elif (faces := notation.read_roll(before.dice_to_roll, normal_form(move))) != sizes.NONE:
        noted: list[Entry] = []
        state.journal = noted
        turns.roll(state, faces)
        return noted
    raise IllegalMove(f"{quoted(move)} was not legal in that view")


def opening_journal(view: View) -> list[Entry]:
    """Of what has happened by itself, in a view from before the first move."""
    known = views.state_of(view)
    noted: list[Entry] = []
    if known.phase == phases.TURN:  # a game that starts in the middle
        state = known.copy()
        state.journal = noted
        journal.round_began(state)
        journal.turn_began(state)
    elif known.round:
        state = secrecy.with_hindsight(opening.seated_again(known), known)
        state.journal = noted
        opening.open_game(state)
        turns.advance(state)
    return noted


def why_not(view: View) -> tuple[dict[str, WhyNot], dict[str, dict[str, WhyNot]]]:
    """For the mover: against whole things by name, and against some dice on the spaces that take others."""
    state = views.state_of(view)
    task, legal = state.top(), _legal(state)
    if task == tasks.PICK:
        return refusals.against_picks(state), {}
    if task == tasks.TRADE:
        by_move = refusals.against_trades(state, legal)
        return {notation.MOVE_TEXTS[move]: refusal for move, refusal in by_move.items()}, {}
    if task == tasks.PAID_JOURNEY or task == tasks.FREE_JOURNEY:
        return refusals.against_steps(state), {}
    if state.depth or state.phase != phases.TURN:
        return {}, {}
    whole, by_dice = refusals.against_spaces(state, legal)
    hand = view.players[state.seat].dice
    names = {state.mover.dice[at]: hand[at] for at in range(state.mover.dice_count)}
    return refusals.against_bonus_actions(state, legal) | whole, {
        space: {" ".join([names[die] for die in dice]): refusal for dice, refusal in refused.items()}
        for space, refused in by_dice.items()
    }


def lacks(view: View, seat: int, contract: str) -> Bag:
    return refusals.lacks_for_contract(views.state_of(view).player(seat - 1), _CONTRACT_NUMBERS[contract])


def payable(view: View, seat: int) -> list[str]:
    """The contracts in that seat's hand that it can pay for."""
    player = views.state_of(view).player(seat - 1)
    return [
        data.CONTRACTS[player.contracts[at]]
        for at in range(player.contract_count)
        if player.can_pay(components.CONTRACT_COST[player.contracts[at]])
    ]


def payees(view: View) -> dict[str, int | None]:
    """Who gets the viewer's fee, on each space where there is one to pay: a seat, or None for the bank."""
    state = views.state_of(view)
    found = {}
    for space in range(spaces.COUNT if view._viewer != sizes.NONE else 0):
        payee = placing.payee(state, view._viewer, space)
        if payee != spaces.NOBODY:
            found[spaces.NAMES[space]] = None if payee == spaces.BANK else payee + 1
    return found


def welcome_at_khan(view: View) -> list[int]:
    """The seats that hold a die which the Khan would take."""
    state = views.state_of(view)
    return [seat + 1 for seat in range(state.seats) if market.is_welcome_at_khan(state, state.player(seat))]


def most_trades(view: View, move: Move) -> int:
    """How many times in a row this trade can still be made."""
    state = views.state_of(view)
    if not isinstance(move, Move) or moves.KIND[move._number] != kinds.TRADE or state.top() != tasks.TRADE:
        raise ValueError(f"{move} is not a trade that can be made now")
    return cards.most_trades(state, moves.SUBJECT[move._number])


def fares(view: View) -> list[int]:
    """Of each step that the mover may still make: none unless a journey is under way."""
    state = views.state_of(view)
    if state.top() != tasks.PAID_JOURNEY and state.top() != tasks.FREE_JOURNEY:
        return []
    return [journeys.fare(state, state.steps + more) for more in range(state.left[state.depth - 1])]


def posts_on_the_way(view: View) -> list[str]:
    """The places where the journey under way would gain a post just by passing."""
    player, entered = views.state_of(view).mover, view.journey
    passed = [data.PLACES[place] for place in range(places.WITH_POSTS) if posts.is_due(player, place, False)]
    return [place for place in passed if place not in entered]


def posts_after(view: View, way: Sequence[str]) -> list[str]:
    """Those that the journey would place, if a figure went this way and stopped. Its own place is first."""
    if not 0 < len(way) - 1 <= len(fares(view)):
        raise ValueError("the journey under way cannot go so far")
    state = views.state_of(view).copy()
    for at in range(1, len(way)):
        journeys.step(state, data.PLACES.index(way[at - 1]), data.PLACES.index(way[at]))
    posts.arrive(state)
    due = [data.PLACES[state.path[at]] for at in range(state.steps) if state.posts_due >> state.path[at] & 1]
    return list(dict.fromkeys(due))


def post_worth(view: View, place: str) -> int:
    """The points at the end that the mover loses by relocating this post."""
    return scoring.lost_by_relocating(views.state_of(view), data.PLACES.index(place))


def goal_points(goals: Sequence[str], reached: Collection[str]) -> int:
    """Of two goal cards, for posts in those places."""
    first, second = goals
    mask = sum([1 << place for place in range(places.WITH_POSTS) if data.PLACES[place] in reached])
    return scoring.points_of_goals(data.GOALS.index(first), data.GOALS.index(second), mask)


def merits(view: View) -> list[tuple[int, int]]:
    """By seat, the points and what breaks a tie. The highest wins."""
    state = views.state_of(view)
    return [
        (scoring.total(state, seat), scoring.tie_break(state.player(seat))) for seat in range(state.seats)
    ]
