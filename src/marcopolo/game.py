"""`Game`: the checked, public face of the kernel."""

import operator
from collections.abc import Sequence
from typing import Any

from marcopolo import _naming, _seeds
from marcopolo import view as views
from marcopolo._switches import switch
from marcopolo.move import MOVES, Move, find
from marcopolo.record import dealing, notation
from marcopolo.record.deal import Deal, shuffle_deal
from marcopolo.record.errors import IllegalMove, quoted
from marcopolo.record.replaying import fault_of_move, replay
from marcopolo.record.spelling import normal_form
from marcopolo.record.writing import write_record
from marcopolo.rules import chance, secrecy, turns
from marcopolo.rules.chance import Generator
from marcopolo.rules.entries import Entry
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import phases, sizes, tasks
from marcopolo.view import View

COMPILED = not __file__.endswith((".py", ".pyc"))


class Game:
    """A game of 2 to 4 players, from the deal to the final score. Seats count from 1.

    `characters` is a list by seat, "first", "draft" or "random". With `auto_roll=False` the game waits
    at each roll, and the caller plays it as "roll 1 3 3 4 6".
    """

    def __init__(
        self,
        players: int = 3,
        *,
        seed: int | None = None,
        characters: str | Sequence[str] = "random",
        fee: str = "opponent",
        goal_choice: bool = False,
        random_incomes: bool = False,
        auto_roll: bool = True,
    ) -> None:
        is_whole = hasattr(players, "__index__") and not isinstance(players, bool)
        deal = shuffle_deal(
            operator.index(players) if is_whole else players,
            Generator(_seeds.key_of(seed, _seeds.DEAL)).below,
            characters=characters,
            fee=fee,
            goal_choice=goal_choice,
            random_incomes=random_incomes,
        )
        dice = _seeds.key_of(seed, _seeds.DICE)
        self._begin(dealing.first_position(deal), deal, dice, switch("auto_roll", auto_roll))

    def _begin(self, state: State, deal: Deal | None, dice: int, auto_roll: bool) -> None:
        self._state = state
        self._deal = deal
        self._dice = dice
        self._auto_roll = auto_roll
        # The last entry, which starts with the one before it: so copies share their past.
        self._past: tuple[Any, ...] | None = None
        self._legal: Moves | None = None
        self._is_listed = False
        self._roll_if_automatic()

    @staticmethod
    def from_record(text: str | bytes, *, seed: int | None = None, auto_roll: bool = True) -> "Game":
        """Replay a record. The game goes on from where it stops, with dice and unknown cards from `seed`."""
        from marcopolo.record.reading import read_record

        record = read_record(text)
        state = dealing.first_position(dealing.with_unknown_shuffled(record.deal, seed))
        game = _new_game(state, record.deal, _seeds.key_of(seed, _seeds.DICE), False)
        replay(game, record.deal, record.moves)
        game._auto_roll = switch("auto_roll", auto_roll)
        game._roll_if_automatic()
        return game

    def _position(self) -> State:
        # An object that skipped __init__ would crash compiled code.
        if self._state is None:
            raise ValueError("this game has not been set up")
        return self._state

    @property
    def players(self) -> int:
        return self._position().seats

    @property
    def round(self) -> int:
        """1 to 5, or 0 while characters and goals are chosen."""
        return self._position().round

    @property
    def seat(self) -> int | None:
        """Who decides or rolls next; None at the end."""
        state = self._position()
        return None if state.phase == phases.OVER else state.seat + 1

    @property
    def is_over(self) -> bool:
        return self._position().phase == phases.OVER

    @property
    def dice_to_roll(self) -> tuple[str, ...]:
        """The colour of each die that waits to be rolled: "" for the player's own, "w" or "b"."""
        return _naming.waiting_dice(self._position())

    def legal_moves(self) -> list[Move]:
        return _naming.as_moves(self._listed())

    def _listed(self) -> Moves:
        legal = self._legal
        if legal is None:
            legal = self._legal = Moves()
        if not self._is_listed:
            turns.list_legal(self._position(), legal)
            self._is_listed = True
        return legal

    def play(self, move: Move | str) -> None:
        """Make a move or a roll. If it is not legal, raise `IllegalMove` and change nothing."""
        state = self._position()
        if isinstance(move, Move):
            chosen = move
        elif not isinstance(move, str):
            raise TypeError(f"expected a Move or its text, not {type(move).__name__}")
        elif state.top() == tasks.ROLL:
            faces = notation.read_roll(self.dice_to_roll, normal_form(move))
            if faces == sizes.NONE:
                raise self._illegal(move)
            self._roll(faces)
            return
        elif (found := find(move)) is None:
            raise self._illegal(move)
        else:
            chosen = found
        if not self._listed().holds(chosen._number):
            raise self._illegal(move)
        self._play_listed(chosen._number)

    def _play_listed(self, number: int) -> None:
        """Unchecked: the move must be among those listed."""
        state = self._state
        self._past = (self._past, state.seat + 1, number)
        self._is_listed = False
        turns.play(state, number)
        self._roll_if_automatic()

    def _roll(self, faces: int) -> None:
        state = self._state
        self._past = (self._past, state.seat + 1, faces, _naming.waiting_dice(state))
        self._is_listed = False
        turns.roll(state, faces)

    def _roll_if_automatic(self) -> None:
        while self._auto_roll and self._state.top() == tasks.ROLL:
            self._roll(chance.faces(self._state, self._dice))

    def _illegal(self, move: Move | str) -> IllegalMove:
        return IllegalMove(fault_of_move(self, self.seat, str(move)).cause)

    def copy(self) -> "Game":
        """An independent game, with the same dice to come."""
        twin: Game = Game.__new__(Game)
        twin._begin(self._position().copy(), self._deal, self._dice, self._auto_roll)
        twin._past = self._past
        return twin

    def _leaders(self) -> list[int]:
        return _naming.winning_seats(self._position())

    def _given_deal(self) -> Deal | None:
        return self._deal

    def _redealt(self, deal: Deal, seed: int | None) -> "Game":
        fresh = dealing.first_position(dealing.with_unknown_shuffled(deal, seed))
        state = self._position().copy()
        state.secrets = state.secrets.copy()
        for at in range(sizes.ROUNDS * sizes.ROW):
            state.secrets.piles[at] = fresh.secrets.piles[at]
        for at in range(sizes.SPECIAL):
            state.secrets.special[at] = fresh.secrets.special[at]
        twin = _new_game(state, deal, self._dice, self._auto_roll)
        twin._past = self._past
        return twin

    def view(self, seat: int | None) -> View:
        """What this seat may see now; for None, what a spectator may."""
        state = self._position()
        viewer = sizes.NONE
        if seat is not None:
            if isinstance(seat, bool) or not hasattr(seat, "__index__"):
                raise TypeError(f"a seat is a whole number or None, not {type(seat).__name__}")
            number = operator.index(seat)
            if not 1 <= number <= state.seats:
                raise ValueError(f"there is no seat {quoted(str(number))}: seats are 1 to {state.seats}")
            viewer = number - 1
        return views.view_of(secrecy.known_state(state, viewer), viewer, from_view)

    def scores(self) -> list[dict[str, int]]:
        """By seat, part by part, as if the game ended now."""
        return _naming.score_sheets(self._position())

    def winners(self) -> list[int]:
        """The seats that won; none before the end, nor while somebody's goals are unknown."""
        return list(self.view(None).winners)

    def history(self) -> list[tuple[int, str]]:
        """The seat and the text of every move so far, rolls included."""
        return [
            (entry[0], notation.write_roll(entry[2], entry[1]) if len(entry) > 2 else str(MOVES[entry[1]]))
            for entry in self._entries()
        ]

    def _entries(self) -> list[tuple[Any, ...]]:
        entries = []
        entry = self._past
        while entry is not None:
            entries.append(entry[1:])
            entry = entry[0]
        return entries[::-1]

    def record(self) -> str:
        return write_record(deal_of(self), self.history())

    def __repr__(self) -> str:
        moment = "over" if self.is_over else f"round {self.round}, seat {self.seat} to move"
        return f"<Game of {self.players} players, {moment}>"

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        from marcopolo._sealing import seal

        return _unpickle, seal(self._position(), self._deal, self._dice, self._auto_roll, self._entries())


def _new_game(state: State, deal: Deal | None, dice: int, auto_roll: bool) -> Game:
    game: Game = Game.__new__(Game)
    game._begin(state, deal, dice, auto_roll)
    return game


def _unpickle(packed: bytes, checksum: int) -> Game:
    from marcopolo._sealing import unseal

    state, deal, dice, auto_roll, entries = unseal(packed, checksum)
    game = _new_game(state, deal, dice, auto_roll)
    for entry in entries:
        game._past = (game._past, *entry)
    return game


def from_deal(deal: Deal, *, seed: int | None = None, auto_roll: bool = True) -> Game:
    state = dealing.first_position(dealing.with_unknown_shuffled(deal, seed))
    return _new_game(state, deal, _seeds.key_of(seed, _seeds.DICE), switch("auto_roll", auto_roll))


def redealt(game: Game, deal: Deal, seed: int | None) -> Game:
    """The same position and past, at once. The deal may differ only in contracts that still lie face down."""
    return game._redealt(deal, seed)


def leaders(game: Game) -> list[int]:
    """The seats that would have won if unknown goals were worth nothing."""
    return game._leaders()


def given_deal(game: Game) -> Deal:
    """As `deal_of`, but an unknown contract stays unknown when chance has turned it up."""
    return game._given_deal() or deal_of(game)


def from_view(view: View, seed: int | None, auto_roll: bool) -> Game:
    state = views.state_of(view).copy()
    chance.deal_unseen(state, Generator(_seeds.key_of(seed, _seeds.SECRETS)))
    return _new_game(state, None, _seeds.key_of(seed, _seeds.DICE), switch("auto_roll", auto_roll))


def play_noted(game: Game, move: Move | str) -> list[Entry]:
    """`game.play(move)`, and the journal of all that followed."""
    if game is None:
        raise TypeError("expected a Game")
    state = game._position()
    noted: list[Entry] = []
    state.journal = noted
    try:
        game.play(move)
    finally:
        state.journal = None
    return noted


def deal_of(game: Game) -> Deal:
    if not isinstance(game, Game) or game._deal is None:
        raise ValueError("a sampled game starts in the middle, so it has no deal and no record")
    return dealing.as_turned_up(game._deal, game._position())
