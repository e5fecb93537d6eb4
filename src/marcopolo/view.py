"""`View`: what one seat may see of a position, by name."""

from collections.abc import Callable
from typing import Any

from marcopolo import _naming
from marcopolo.move import Move
from marcopolo.rules import components, data, turns
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import phases, places, sizes
from marcopolo.view_parts import Placement, PlayerView, Task

# Makes a `Game` from a view, a seed and `auto_roll`. A view is handed it, and so imports no game.
Resume = Callable[["View", int | None, bool], Any]


class View:
    """A read-only snapshot, from `Game.view`. It holds nothing that its seat may not see."""

    def __init__(self, *arguments: object) -> None:
        self._known: State
        self._viewer: int
        self._resume: Resume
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
        return _naming.waiting_dice(state_of(self))

    @property
    def players(self) -> tuple[PlayerView, ...]:
        state = state_of(self)
        if self._players is None:
            self._players: tuple[PlayerView, ...] | None = tuple(
                [_naming.player_view(state, seat) for seat in range(state.seats)]
            )
        return self._players

    @property
    def draft(self) -> tuple[str, ...]:
        """The characters still on offer."""
        return _naming.named(data.CHARACTERS, state_of(self).draft)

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
        return _naming.dice_on_spaces(state_of(self))

    @property
    def pending(self) -> tuple[Task, ...]:
        """What is being asked, then what waits behind it. Empty between actions."""
        state = state_of(self)
        return tuple([_naming.task_at(state, state.depth - 1 - at) for at in range(state.depth)])

    @property
    def journey(self) -> tuple[str, ...]:
        """The places entered on the journey under way."""
        state = state_of(self)
        return tuple([data.PLACES[state.path[at]] for at in range(state.steps)])

    @property
    def fresh_posts(self) -> tuple[str, ...]:
        """The mover's posts of this turn, whose cards must wait."""
        return _naming.named(data.PLACES, state_of(self).fresh_posts)

    @property
    def goals(self) -> tuple[str, ...]:
        """The viewer's own: none during the draft, and four until two are kept."""
        state = state_of(self)
        return () if self._viewer == sizes.NONE else _naming.goals_of(state, self._viewer)

    @property
    def all_goals(self) -> tuple[tuple[str, ...], ...]:
        """By seat, at the end only."""
        state = state_of(self)
        return tuple([_naming.goals_of(state, seat) for seat in range(state.seats)]) if self.is_over else ()

    @property
    def winners(self) -> tuple[int, ...]:
        """None before the end, nor while somebody's goals are unknown."""
        return tuple(_naming.winning_seats(state_of(self))) if all(self.all_goals) else ()

    def scores(self) -> list[dict[str, int]]:
        """As if the game ended now. Goals that the viewer may not see count 0."""
        return _naming.score_sheets(state_of(self))

    def legal_moves(self) -> list[Move]:
        """Empty unless the viewer decides now."""
        state = state_of(self)
        legal = Moves()
        if self._viewer == state.seat:
            turns.list_legal(state, legal)
        return _naming.as_moves(legal)

    def sample(self, seed: int | None = None, *, auto_roll: bool = True) -> Any:
        """A `Game` that fits this view, with the secrets dealt afresh."""
        state_of(self)
        return self._resume(self, seed, auto_roll)

    def __repr__(self) -> str:
        return f"<View of {'a spectator' if self.seat is None else f'seat {self.seat}'}, round {self.round}>"

    def __reduce__(self) -> tuple[Any, ...]:
        from marcopolo._sealing import seal

        return _unpickle, seal(state_of(self), self._viewer, self._resume)


def _unpickle(packed: bytes, checksum: int) -> View:
    from marcopolo._sealing import unseal

    known, viewer, resume = unseal(packed, checksum)
    return view_of(known, viewer, resume)


def view_of(known: State, viewer: int, resume: Resume) -> View:
    view: View = View.__new__(View)
    view._known = known
    view._viewer = viewer
    view._resume = resume
    view._players = None
    return view


def state_of(view: View) -> State:
    """For compiled readers, who must not change it. Anything but a real view would crash them."""
    if view is None or view._known is None:
        raise TypeError("expected a View, from Game.view(seat)")
    return view._known
