"""Tries a seat's moves on a game that fits its view, and keeps back what they would bring to light."""

import copy
from collections.abc import Iterable
from itertools import takewhile
from typing import TypeVar

from marcopolo.answers.basics import Reveal
from marcopolo.answers.happenings import Happening
from marcopolo.game import play_noted
from marcopolo.move import Move
from marcopolo.record.errors import IllegalMove
from marcopolo.rules.entries import Bag, Drew, Ended, Entry, Gained, Refilled, RoundBegan
from marcopolo.story import bags, narrator
from marcopolo.story.turns import ends_turn
from marcopolo.view import View

_CHOSEN_REWARDS = ("good", "two_goods", "income", "any_income")
_SHOWS_THE_DEAL = (RoundBegan, Refilled, Ended)
_Kind = TypeVar("_Kind", bound=Entry)


class Trial:
    """`view` may hold made-up contracts, which are in `drawn`. Nothing else here is made up."""

    def __init__(self, view: View) -> None:
        self._game = view.sample(0, auto_roll=False)
        self.view = view
        self.moves: list[str] = []
        self.journal: list[Entry] = []
        self.happenings: list[Happening] = []
        self.reveals: Reveal | None = None
        self.drawn: list[str] = []
        self._settled: list[Bag] = []

    def then(self, moves: Iterable[Move | str]) -> "Trial":
        """A new trial with these moves too, up to the first that reveals something."""
        longer = copy.copy(self)
        longer._game = self._game.copy()
        for move in moves:
            if longer.reveals:
                break
            longer._play(Move.parse(move) if isinstance(move, str) else move)
        return longer

    def _play(self, move: Move) -> None:
        before = self.view
        if before.seat is None or before.seat != before.to_move:
            raise IllegalMove(f"'{move}' cannot be made: it is not this seat's decision")
        noted = play_noted(self._game, move)
        after = self._game.view(before.seat)
        self.reveals = narrator.reveals(narrator.told(noted, after), after)
        shown = list(takewhile(lambda entry: not isinstance(entry, _SHOWS_THE_DEAL), noted))
        if len(shown) == len(noted) and self.reveals != "goals":
            self.view = after
        self.drawn = [entry.contract for entry in shown if isinstance(entry, Drew) and entry.contract]
        shown = [Drew(entry.seat, None) if isinstance(entry, Drew) else entry for entry in shown]
        self.moves = [*self.moves, str(move)]
        self.journal = self.journal + shown
        self.happenings = self.happenings + narrator.told(shown, after)
        if before.pending and before.pending[0].kind in _CHOSEN_REWARDS:
            self._settled = [*self._settled, {before.pending[0].kind: 1}]

    @property
    def is_choice_over(self) -> bool:
        return bool(self.reveals) or any(map(ends_turn, self.moves[-1:]))

    def own(self, kind: type[_Kind]) -> list[_Kind]:
        """The seat's entries of one kind."""
        seat = self.view.seat
        return [entry for entry in self.journal if isinstance(entry, kind) and entry[:1] == (seat,)]

    def paid(self, why: str | None = None) -> Bag:
        return bags.paid(self.journal, why)

    def gained(self) -> Bag:
        """With what is owed, less the choices that have been made since."""
        return bags.less(bags.total(gain.bag for gain in self.own(Gained)), bags.total(self._settled))
