"""Tries a seat's moves on a game that fits its view, and keeps back what they would bring to light."""

import copy
from collections.abc import Iterable
from itertools import takewhile

from marcopolo.move import Move
from marcopolo.record.errors import IllegalMove
from marcopolo.story import bags, narrator
from marcopolo.story.bags import Bag, Json
from marcopolo.view import View

_CHOSEN_REWARDS = ("good", "two_goods", "income", "any_income")
_SHOWS_THE_DEAL = ("round", "refill", "over")


class Draft:
    """`view` may hold made-up contracts, which are in `drawn`. Nothing else here is made up."""

    def __init__(self, view: View) -> None:
        self._game = view.sample(0, auto_roll=False)
        self.view = view
        self.moves: list[str] = []
        self.events: list[Json] = []
        self.reveals: str | None = None
        self.drawn: list[str] = []
        self._settled: list[Bag] = []

    def then(self, moves: Iterable[Move | str]) -> "Draft":
        """A new draft with these moves too, up to the first that reveals something."""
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
        self._game.play(move)
        after = self._game.view(before.seat)
        told = narrator.events(before, str(move), after)
        self.reveals = narrator.reveals(told, after)
        shown = list(takewhile(lambda event: event["type"] not in _SHOWS_THE_DEAL, told))
        if len(shown) == len(told) and self.reveals != "goals":
            self.view = after
        self.drawn = [event["contract"] for event in shown if event["type"] == "draw"]
        self.moves = [*self.moves, str(move)]
        self.events = self.events + [
            event | {"contract": None} if event["type"] == "draw" else event for event in shown
        ]
        if before.pending and before.pending[0].kind in _CHOSEN_REWARDS:
            self._settled = [*self._settled, {before.pending[0].kind: 1}]

    def own(self, kind: str) -> list[Json]:
        return [event for event in self.events if event["type"] == kind and event["seat"] == self.view.seat]

    def paid(self, why: str | None = None) -> Bag:
        return bags.total(event["bag"] for event in self.own("pay") if why in (None, event["why"]))

    def gained(self) -> Bag:
        """With what is owed, less the choices that have been made since."""
        gains = bags.total(event["bag"] | event.get("owed", {}) for event in self.own("gain"))
        return bags.less(gains, bags.total(self._settled))
