"""OpenSpiel's observers: public or not, with or without recall, and with nobody's, one's or all goals."""

from typing import Any

import numpy as np
import pyspiel

from marcopolo import Game
from marcopolo.envs import LAYOUT, _text, observe
from marcopolo.envs._layout import SIZE
from marcopolo.game import deal_of
from marcopolo.rules.data import GOALS


class Observer:
    """Those with recall give strings only, since no tensor of a fixed size holds a whole game."""

    def __init__(self, kind: Any, players: int) -> None:
        self._recalls = kind.perfect_recall
        self._is_public = kind.public_info
        self._is_own = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._hands = (
            players if kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS else int(self._is_own)
        )
        # The observation already has room for one's own goals.
        self._lists_hands = self._hands > 0 and not (self._is_public and self._is_own)
        self._public_size = SIZE * self._is_public
        self.tensor, self.dict = None, {}
        if not self._recalls:
            self.tensor = np.zeros(self._public_size + self._lists_hands * self._hands * len(GOALS), "f")
            if self._is_public:
                self.dict = {name: self.tensor[part] for name, part in LAYOUT.items()}
            if self._lists_hands:
                self.dict["hands"] = self.tensor[self._public_size :].reshape(-1, len(GOALS))

    def set_from(self, state: Any, player: int) -> None:
        if self.tensor is None:
            return
        self.tensor[:] = 0
        if state.game is not None and self._is_public:
            self.tensor[:SIZE] = observe(state.game.view(player + 1 if self._is_own else None))
        if state.game is not None and self._lists_hands:
            for row, seat in enumerate(self._seats(player)):
                self.dict["hands"][row, [GOALS.index(goal) for goal in state.game.view(seat).goals]] = 1

    def string_from(self, state: Any, player: int) -> str:
        if self._recalls and self._is_public:
            return str(state._position.recollection(self._seats(player)))
        if state.game is None:
            return "dealing" if self._is_public else ""
        lines = [self._hand(state.game, seat) for seat in self._seats(player) if self._lists_hands]
        if self._is_public:
            lines.insert(0, _text.describe(state.game.view(player + 1 if self._is_own else None)))
        return "\n".join(lines)

    def _seats(self, player: int) -> list[int]:
        """Whose goals are seen."""
        return [player + 1] if self._is_own else list(range(1, self._hands + 1))

    def _hand(self, game: Game, seat: int) -> str:
        held = game.view(seat).goals
        dealt = ["of", *deal_of(game).goals[seat - 1]] if held and self._recalls else []
        return " ".join([f"seat {seat} goals:", *held, *dealt])
