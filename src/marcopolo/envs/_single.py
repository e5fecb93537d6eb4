"""The Gymnasium environment of one game."""

import operator
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

import gymnasium
import numpy as np
from numpy.typing import NDArray

import marcopolo
from marcopolo import MOVES, Game, View
from marcopolo.envs import _options, _rewards, _text, action_mask, observe
from marcopolo.envs._spaces import observation_space
from marcopolo.game import leaders

_Observation = NDArray[np.float32]


class MarcoPolo(gymnasium.Env[_Observation, Any]):
    """An illegal action costs `illegal_penalty`, and a random legal move is played in its place."""

    metadata = {"render_modes": _text.RENDER_MODES, "render_fps": _text.RENDER_FPS}  # noqa: RUF012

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
        if seat is not None and (isinstance(seat, bool) or seat not in range(1, self._players + 1)):
            raise ValueError(
                f"seat must be from 1 to {self._players}, or None for a random one, not {seat!r}"
            )
        self.new_game = partial(Game, self._players, auto_roll=True, **options)
        self.new_game(seed=0)  # wrong options should fail here, not at the first reset
        for opponent in self._opponents:
            _seated(opponent, 0)
        self._fixed_seat = seat
        self.reward = _rewards.check_reward(reward)
        self.illegal_penalty = float(illegal_penalty)
        self.render_mode = _text.check_render_mode(render_mode)
        self.action_space = gymnasium.spaces.Discrete(len(MOVES))
        self.observation_space = observation_space()
        self._game: Game | None = None
        self.game_seed: int | None = None
        self.seat = 1

    @property
    def game(self) -> Game:
        """The game being played, secrets and all: for its record and scores, and for bots' views."""
        if self.game_seed is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        if self._game is None:
            self._game = self.new_game(seed=self.game_seed)
        return self._game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        self.set_up(_options.plain_seed(seed), _options.record_in(options))
        self._bots = {seat: self.bot_in(seat) for seat in self.opponents_by_seat}
        first = self._next_decision()
        if self.game.is_over:
            self.refuse_start()
        return first

    def set_up(self, seed: int | None, record: str | bytes | None) -> None:
        """Draw the game's seed, or resume a record, and seat everybody."""
        if seed is not None:
            super().reset(seed=seed)
        game_seed = self._next_seed()
        if record is None:
            self._game = None
            self.seat = int(self._fixed_seat or 1 + self.below(self._players))
        else:
            self._game = _options.resumed(record, self._players, game_seed)
            self.seat = int(self._fixed_seat or self._game.seat or 1)
        self.game_seed = game_seed
        self.paid = 0.0 if record is None else self.earned(self.game)
        # Opponents sit clockwise from the agent, each with a seed.
        self.opponents_by_seat = {
            (self.seat + offset) % self._players + 1: (opponent, self._next_seed())
            for offset, opponent in enumerate(self._opponents)
        }

    def bot_in(self, seat: int) -> Any:
        return _seated(*self.opponents_by_seat[seat])

    def refuse_start(self) -> NoReturn:
        raise ValueError(f"the record leaves seat {self.seat} no decision: cut it earlier")

    def step(self, action: Any) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        game = self.game
        if game.is_over:
            raise gymnasium.error.ResetNeeded("the game is over: call reset()")
        index, legal = operator.index(action), game.legal_moves()
        is_illegal = not (0 <= index < len(MOVES) and MOVES[index] in legal)
        game.play(legal[self.below(len(legal))] if is_illegal else MOVES[index])
        observation, info = self._next_decision()
        paid, self.paid = self.paid, self.earned(game)
        reward = self.paid - paid - self.illegal_penalty * is_illegal
        return observation, reward, game.is_over, False, info | {"illegal": is_illegal}

    def earned(self, game: Game) -> float:
        return _rewards.earned(game, self.reward)[self.seat - 1]

    def result(self, game: Game) -> dict[str, Any]:
        return {"score": game.scores()[self.seat - 1], "won": self.seat in leaders(game)}

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that sb3-contrib's MaskablePPO looks for."""
        return action_mask(self._view()).astype(np.bool_)

    def render(self) -> Any:
        return _text.render(self._view(), self.render_mode)

    def _next_decision(self) -> tuple[_Observation, dict[str, Any]]:
        game = self.game
        while (seat := game.seat) is not None and seat != self.seat:
            game.play(self._bots[seat].choose(game.view(seat)))
        view = self._view()
        info: dict[str, Any] = {"action_mask": action_mask(view), "seat": self.seat}
        if game.is_over:
            info |= self.result(game)
        if self.render_mode == "human":
            self.render()
        return observe(view), info

    def _view(self) -> View:
        return self.game.view(self.seat)

    def _next_seed(self) -> int:
        """What `below(2**63)` gives, in a tenth of the time."""
        return int(self.np_random.bit_generator.random_raw()) >> 1

    def below(self, limit: int) -> int:
        return int(self.np_random.integers(limit))


def _seated(opponent: Any, seed: int) -> Any:
    if isinstance(opponent, str):
        return marcopolo.bot(opponent, seed=seed)
    if isinstance(opponent, type) or not hasattr(opponent, "choose"):
        raise TypeError(f"an opponent is a bot's name or an object with choose(view), not {opponent!r}")
    return opponent
