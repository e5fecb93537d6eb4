"""From the kernel's numbers to the names and plain values that games and views hand out."""

from marcopolo.move import MOVES, Move
from marcopolo.record.notation import COLOURS, DICE, UNSET_DICE
from marcopolo.rules import components, data, moves, posts, rounds, scoring, secrecy
from marcopolo.rules.entries import SOURCES
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import characters, items, kinds, phases, sizes, spaces, tasks
from marcopolo.view_parts import Placement, PlayerView, Task

_MOVES = MOVES
_NEUTRAL = Placement(None, ("1",))
_ROUND_ROLL = ("",) * data.COMPONENTS["own_dice"] + ("w",)


def as_moves(legal: Moves) -> list[Move]:
    return [_MOVES[legal.move[at]] for at in range(legal.count)]


def waiting_dice(state: State) -> tuple[str, ...]:
    if state.top() != tasks.ROLL:
        return ()
    count = state.left[state.depth - 1]
    return (COLOURS[state.colour_to_roll // 6],) if count == 1 else _ROUND_ROLL[:count]


def score_sheets(state: State) -> list[dict[str, int]]:
    return [
        {
            "track": state.player(seat).has[items.VP],
            "goals": scoring.goal_points(state, seat),
            "coins": scoring.coin_points(state.player(seat)),
            "beijing": scoring.beijing_points(state, seat),
            "goods": scoring.goods_points(state.player(seat)),
            "contracts": scoring.contract_points(state, seat),
            "total": scoring.total(state, seat),
        }
        for seat in range(state.seats)
    ]


def winning_seats(state: State) -> list[int]:
    return [
        seat + 1
        for seat in range(state.seats)
        if state.phase == phases.OVER and scoring.is_winner(state, seat)
    ]


def named(names: tuple[str, ...], mask: int) -> tuple[str, ...]:
    return tuple([names[number] for number in range(len(names)) if mask >> number & 1])


def player_view(state: State, seat: int) -> PlayerView:
    player = state.player(seat)
    dice = UNSET_DICE if components.SETS_DICE[player.character] else DICE
    return PlayerView(
        seat + 1,
        None if player.character == characters.UNCHOSEN else data.CHARACTERS[player.character],
        player.has[items.COIN],
        player.has[items.CAMEL],
        player.has[items.PEPPER],
        player.has[items.SILK],
        player.has[items.GOLD],
        player.has[items.VP],
        tuple([dice[player.dice[at]] for at in range(player.dice_count)]),
        tuple([data.CONTRACTS[player.contracts[at]] for at in range(player.contract_count)]),
        player.completed,
        named(data.CONTRACTS, player.drawer),
        tuple([data.PLACES[player.figures[at]] for at in range(player.figure_count)]),
        named(data.PLACES, player.posts),
        posts.posts_left(player),
    )


def dice_on_spaces(state: State) -> dict[str, tuple[Placement, ...]]:
    found: dict[str, tuple[Placement, ...]] = dict.fromkeys(spaces.NAMES, ())
    for slot in range(sizes.CARD_SLOTS):
        found[data.CARDS[state.board.card[slot]]] = ()
    found["khan"] = (_NEUTRAL,) * rounds.neutral_khan_dice(state)
    if state.seats == 2:
        found["coins"] = (_NEUTRAL,)
    for at in range(state.placed_count):
        move = state.placed[at] // sizes.SEATS
        names = data.CARDS if moves.KIND[move] == kinds.CARD else spaces.NAMES
        chosen = moves.DETAIL[move]
        dice = tuple([DICE[moves.SET_DIE[chosen][nth]] for nth in range(moves.SET_SIZE[chosen])])
        found[names[moves.SUBJECT[move]]] += (Placement(state.placed[at] % sizes.SEATS + 1, dice),)
    return found


def task_at(state: State, at: int) -> Task:
    # The kernel's number for a discard is how many contracts there are to choose from.
    left = 1 if state.task[at] == tasks.DISCARD else state.left[at]
    source = SOURCES[state.source[at]]
    return Task(tasks.NAMES[state.task[at]], left, source.id or source.kind)


def goals_of(state: State, seat: int) -> tuple[str, ...]:
    return tuple(
        [data.GOALS[state.secrets.goals[4 * seat + at]] for at in range(secrecy.goals_held(state, seat))]
    )
