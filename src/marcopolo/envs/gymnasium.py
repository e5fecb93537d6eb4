"""Importing this registers `MarcoPolo-v0`: one seat against bots. See docs/environments.md."""

import operator
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

import marcopolo
from marcopolo import MOVES, Game, View
from marcopolo._extras import needs_extra
from marcopolo.envs import VERSION, _rewards, _text, action_mask, observe

with needs_extra("envs", "The Gymnasium environment"):
    import gymnasium

    from marcopolo.envs._spaces import SEEDS, observation_space

__all__: list[str] = []

_Observation = NDArray[np.float32]


class _MarcoPolo(gymnasium.Env[_Observation, Any]):
    """An illegal action costs `illegal_penalty`, and a random legal move is played in its place."""

    metadata = {"render_modes": _text.RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        opponents: str | Sequence[Any] = ("merchant", "merchant"),
        *,
        seat: int | None = None,
        reward: str = "win",
        illegal_penalty: float = 0.01,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self._opponents = [opponents] if isinstance(opponents, str) else list(opponents)
        self._players = len(self._opponents) + 1
        if not 2 <= self._players <= 4:
            raise ValueError(f"name 1, 2 or 3 opponents, not {len(self._opponents)}")
        if seat is not None and seat not in range(1, self._players + 1):
            raise ValueError(
                f"seat must be from 1 to {self._players}, or None for a random one, not {seat!r}"
            )
        self._new_game = partial(Game, self._players, auto_roll=True, **options)
        self._new_game(seed=0)  # wrong options should fail here, not at the first reset
        for opponent in self._opponents:
            _seated(opponent, 0)
        self._fixed_seat = seat
        self._reward = _rewards.check_reward(reward)
        self._illegal_penalty = illegal_penalty
        self.render_mode = _text.check_render_mode(render_mode)
        self.action_space = gymnasium.spaces.Discrete(len(MOVES))
        self.observation_space = observation_space()
        self._game: Game | None = None
        self._seat = 1

    @property
    def game(self) -> Game:
        """The game being played, secrets and all: for its record and scores, and for bots' views."""
        if self._game is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._game = self._new_game(seed=self._below(SEEDS))
        self._seat = int(self._fixed_seat or 1 + self._below(self._players))
        # Opponents sit clockwise from the agent.
        self._bots = {
            (self._seat + offset) % self._players + 1: _seated(opponent, self._below(SEEDS))
            for offset, opponent in enumerate(self._opponents)
        }
        self._paid = 0.0
        return self._next_decision()

    def step(self, action: Any) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        game = self.game
        if game.is_over:
            raise gymnasium.error.ResetNeeded("the game is over: call reset()")
        index, legal = operator.index(action), game.legal_moves()
        is_illegal = not (0 <= index < len(MOVES) and MOVES[index] in legal)
        game.play(legal[self._below(len(legal))] if is_illegal else MOVES[index])
        observation, info = self._next_decision()
        paid, self._paid = self._paid, _rewards.earned(game, self._reward)[self._seat - 1]
        reward = self._paid - paid - self._illegal_penalty * is_illegal
        return observation, reward, game.is_over, False, info | {"illegal": is_illegal}

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that sb3-contrib's MaskablePPO looks for."""
        return action_mask(self._view()).astype(np.bool_)

    def render(self) -> Any:
        return _text.render(self._view(), self.render_mode)

    def _next_decision(self) -> tuple[_Observation, dict[str, Any]]:
        game = self.game
        while (seat := game.seat) is not None and seat != self._seat:
            game.play(self._bots[seat].choose(game.view(seat)))
        view = self._view()
        info: dict[str, Any] = {"action_mask": action_mask(view), "seat": self._seat}
        if game.is_over:
            info |= {"score": game.scores()[self._seat - 1], "won": self._seat in game.winners()}
        if self.render_mode == "human":
            self.render()
        return observe(view), info

    def _view(self) -> View:
        return self.game.view(self._seat)

    def _below(self, limit: int) -> int:
        return int(self.np_random.integers(limit))


def _seated(opponent: Any, seed: int) -> Any:
    if isinstance(opponent, str):
        return marcopolo.bot(opponent, seed=seed)
    if isinstance(opponent, type) or not hasattr(opponent, "choose"):
        raise TypeError(f"an opponent is a bot's name or an object with choose(view), not {opponent!r}")
    return opponent


gymnasium.register(f"MarcoPolo-v{VERSION}", entry_point=f"{__name__}:_MarcoPolo")
