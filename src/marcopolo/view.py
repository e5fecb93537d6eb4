"""`View`: what one seat may see of a position, by name."""

from typing import TYPE_CHECKING, Any

from marcopolo.move import MOVES, Move
from marcopolo.record.notation import COLOURS, DICE, UNSET_DICE
from marcopolo.rules import components, data, moves, posts, rounds, scoring, secrecy, turns
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import characters, items, kinds, phases, places, sizes, sources, tasks
from marcopolo.rules.terms import spaces as action_spaces
from marcopolo.view_parts import Placement, PlayerView, Task

if TYPE_CHECKING:
    from marcopolo.game import Game

_MOVES = MOVES
_SOURCES = sources.NAMES + action_spaces.NAMES + data.CARDS + data.CONTRACTS + data.PLACES
_NEUTRAL = Placement(None, ("1",))
_ROUND_ROLLS = (("",) * 5, ("",) * 5 + ("w",))


class View:
    """A read-only snapshot, from `Game.view`. It holds nothing that its seat may not see."""

    def __init__(self, *arguments: object) -> None:
        self._known: State
        self._viewer: int
        raise TypeError("views are not made: use Game.view(seat)")

    @property
    def seat(self) -> int | None:
        """Whose view this is; None for a spectator's."""
        return None if self._viewer == sizes.NONE else self._viewer + 1

    @property
    def to_move(self) -> int | None:
        return None if self.is_over else state_of(self).seat + 1

    @property
    def round(self) -> int:
        return state_of(self).round

    @property
    def phase(self) -> str:
        """One of choose, keep, income, roll, compensation, turn and over."""
        return phases.NAMES[state_of(self).phase]

    @property
    def is_over(self) -> bool:
        return state_of(self).phase == phases.OVER

    @property
    def fee(self) -> str:
        return data.FEES[state_of(self).board.fee_to_bank]

    @property
    def start_player(self) -> int:
        return state_of(self).start_player + 1

    @property
    def next_start_player(self) -> int:
        return state_of(self).next_start_player + 1

    @property
    def main_action_done(self) -> bool:
        return state_of(self).main_action_done

    @property
    def black_die_bought(self) -> bool:
        return state_of(self).black_die_bought

    @property
    def black_dice(self) -> int:
        """Left in the supply."""
        return state_of(self).black_dice

    @property
    def dice_to_roll(self) -> tuple[str, ...]:
        return waiting_dice(state_of(self))

    @property
    def players(self) -> tuple[PlayerView, ...]:
        state = state_of(self)
        if self._players is None:
            self._players: tuple[PlayerView, ...] | None = tuple(
                [_player(state, seat) for seat in range(state.seats)]
            )
        return self._players

    @property
    def draft(self) -> tuple[str, ...]:
        """The characters still on offer."""
        return _named(data.CHARACTERS, state_of(self).draft)

    @property
    def offer(self) -> tuple[str | None, ...]:
        """The row, place 1 first. None is a gap, during a contracts action."""
        state = state_of(self)
        return tuple(
            [
                None if state.row[at] == sizes.NONE else data.CONTRACTS[state.row[at]]
                for at in range(state.row_size)
            ]
        )

    @property
    def special_unseen(self) -> int:
        """How many contracts on top of the special pile nobody has seen."""
        return state_of(self).special_unseen

    @property
    def special_known(self) -> tuple[str, ...]:
        """Those under them, top first."""
        state = state_of(self)
        first = state.under_first
        return tuple(
            [
                data.CONTRACTS[state.under_special[(first + at) % sizes.UNDER_SPECIAL]]
                for at in range(state.under_count)
            ]
        )

    @property
    def incomes(self) -> dict[str, str]:
        board = state_of(self).board
        return {data.TOWNS[town]: data.INCOMES[board.income[town]] for town in range(places.TOWNS)}

    @property
    def tiles(self) -> dict[str, str]:
        """The bonus tiles that are still there, by city."""
        state = state_of(self)
        return {
            data.CITIES[city]: data.TILES[state.tile[city]]
            for city in range(places.CITIES)
            if state.tile[city] != sizes.NONE
        }

    @property
    def cards(self) -> dict[str, tuple[str, ...]]:
        board = state_of(self).board
        cards: dict[str, tuple[str, ...]] = dict.fromkeys(data.CITIES, ())
        for slot in range(sizes.CARD_SLOTS):
            cards[data.CITIES[components.SLOT_CITY[slot]]] += (data.CARDS[board.card[slot]],)
        return cards

    @property
    def beijing(self) -> tuple[int, ...]:
        """The seats with a post there, best slot first."""
        state = state_of(self)
        return tuple([state.beijing[slot] + 1 for slot in range(state.beijing_count)])

    @property
    def spaces(self) -> dict[str, tuple[Placement, ...]]:
        """The dice on each action space and each city card, in the order placed."""
        return _spaces(state_of(self))

    @property
    def pending(self) -> tuple[Task, ...]:
        """What is being asked, then what waits behind it. Empty between actions."""
        state = state_of(self)
        return tuple([_task(state, state.depth - 1 - at) for at in range(state.depth)])

    @property
    def journey(self) -> tuple[str, ...]:
        """The places entered on the journey under way."""
        state = state_of(self)
        return tuple([data.PLACES[state.path[at]] for at in range(state.steps)])

    @property
    def fresh_posts(self) -> tuple[str, ...]:
        """The mover's posts of this turn, whose cards must wait."""
        return _named(data.PLACES, state_of(self).fresh_posts)

    @property
    def goals(self) -> tuple[str, ...]:
        """The viewer's own: none during the draft, and four until two are kept."""
        state = state_of(self)
        return () if self._viewer == sizes.NONE else _goals(state, self._viewer)

    @property
    def all_goals(self) -> tuple[tuple[str, ...], ...]:
        """By seat, at the end only."""
        state = state_of(self)
        return tuple([_goals(state, seat) for seat in range(state.seats)]) if self.is_over else ()

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(winning_seats(state_of(self)))

    def scores(self) -> list[dict[str, int]]:
        """As if the game ended now. Goals that the viewer may not see count 0."""
        return score_sheets(state_of(self))

    def legal_moves(self) -> list[Move]:
        """Empty unless the viewer decides now."""
        state = state_of(self)
        legal = Moves()
        if self._viewer == state.seat:
            turns.list_legal(state, legal)
        return as_moves(legal)

    def sample(self, seed: int | None = None, *, auto_roll: bool = True) -> "Game":
        """A game that fits this view, with the secrets dealt afresh."""
        from marcopolo.game import from_view

        return from_view(self, seed, auto_roll)

    def __repr__(self) -> str:
        return f"<View of {'a spectator' if self.seat is None else f'seat {self.seat}'}, round {self.round}>"

    def __reduce__(self) -> tuple[Any, ...]:
        from marcopolo._sealing import seal

        return _unpickle, seal(state_of(self), self._viewer)


def _unpickle(packed: bytes, checksum: int) -> View:
    from marcopolo._sealing import unseal

    known, viewer = unseal(packed, checksum)
    return view_of(known, viewer)


def view_of(known: State, viewer: int) -> View:
    view: View = View.__new__(View)
    view._known = known
    view._viewer = viewer
    view._players = None
    return view


def state_of(view: View) -> State:
    """For compiled readers, who must not change it. Anything but a real view would crash them."""
    if view is None or view._known is None:
        raise TypeError("expected a View, from Game.view(seat)")
    return view._known


def as_moves(legal: Moves) -> list[Move]:
    return [_MOVES[legal.move[at]] for at in range(legal.count)]


def waiting_dice(state: State) -> tuple[str, ...]:
    if state.top() != tasks.ROLL:
        return ()
    count = state.left[state.depth - 1]
    return (COLOURS[state.colour_to_roll // 6],) if count == 1 else _ROUND_ROLLS[count - 5]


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


def _named(names: tuple[str, ...], mask: int) -> tuple[str, ...]:
    return tuple([names[number] for number in range(len(names)) if mask >> number & 1])


def _player(state: State, seat: int) -> PlayerView:
    player = state.player(seat)
    dice = UNSET_DICE if player.character == characters.RASCHID else DICE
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
        _named(data.CONTRACTS, player.drawer),
        tuple([data.PLACES[player.figures[at]] for at in range(player.figure_count)]),
        _named(data.PLACES, player.posts),
        posts.posts_left(player),
    )


def _spaces(state: State) -> dict[str, tuple[Placement, ...]]:
    found: dict[str, tuple[Placement, ...]] = dict.fromkeys(action_spaces.NAMES, ())
    for slot in range(sizes.CARD_SLOTS):
        found[data.CARDS[state.board.card[slot]]] = ()
    found["khan"] = (_NEUTRAL,) * rounds.neutral_khan_dice(state)
    if state.seats == 2:
        found["coins"] = (_NEUTRAL,)
    for at in range(state.placed_count):
        move = state.placed[at] // sizes.SEATS
        names = data.CARDS if moves.KIND[move] == kinds.CARD else action_spaces.NAMES
        chosen = moves.DETAIL[move]
        dice = tuple([DICE[moves.SET_DIE[chosen][nth]] for nth in range(moves.SET_SIZE[chosen])])
        found[names[moves.SUBJECT[move]]] += (Placement(state.placed[at] % sizes.SEATS + 1, dice),)
    return found


def _task(state: State, at: int) -> Task:
    # The kernel's number for a discard is how many contracts there are to choose from.
    left = 1 if state.task[at] == tasks.DISCARD else state.left[at]
    return Task(tasks.NAMES[state.task[at]], left, _SOURCES[state.source[at]])


def _goals(state: State, seat: int) -> tuple[str, ...]:
    return tuple(
        [data.GOALS[state.secrets.goals[4 * seat + at]] for at in range(secrecy.goals_held(state, seat))]
    )
