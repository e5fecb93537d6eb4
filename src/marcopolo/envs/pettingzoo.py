"""The game as a PettingZoo AEC environment. See docs/programmers/environments.md."""

import operator
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from marcopolo import MOVES, Game, IllegalMove
from marcopolo._extras import needs_extra
from marcopolo.envs import VERSION, _options, _rewards, _text, action_mask, observe

with needs_extra("envs", "The PettingZoo environment"):
    import pettingzoo  # isort: skip
    from gymnasium import spaces

    from marcopolo.envs._spaces import observation_space

__all__ = ["env", "raw_env"]


class _AgentCycle(pettingzoo.AECEnv):  # type: ignore[misc]
    """Agents `player_0`, `player_1`... are seats 1, 2... An illegal action raises and changes nothing."""

    metadata = {  # noqa: RUF012
        "name": f"marco_polo_v{VERSION}",
        "render_modes": _text.RENDER_MODES,
        "render_fps": _text.RENDER_FPS,
        "is_parallelizable": False,
    }

    def __init__(self, new_game: partial[Game], reward: str, render_mode: str | None) -> None:
        super().__init__()
        self._new_game = new_game
        self._reward = _rewards.check_reward(reward)
        self.render_mode = _text.check_render_mode(render_mode)
        self.possible_agents = [f"player_{index}" for index in range(new_game(seed=0).players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents, start=1)}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(MOVES)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=observation_space(), action_mask=spaces.Box(0, 1, (len(MOVES),), np.int8)
            )
            for agent in self.possible_agents
        }
        self._deals = np.random.default_rng()
        self._game: Game | None = None

    @property
    def game(self) -> Game:
        """The game being played, secrets and all: for its record and scores, and for bots' views."""
        if self._game is None:
            raise RuntimeError("call reset() first")
        return self._game

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._deals = np.random.default_rng(seed)
        record, game_seed = _options.record_in(options), int(self._deals.integers(2**63))
        if record is None:
            self._game = self._new_game(seed=game_seed)
        else:
            self._game = _options.resumed(record, len(self.possible_agents), game_seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._paid = [0.0] * len(self.agents) if record is None else _rewards.earned(self._game, self._reward)
        self._pass_turn()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        view = self.game.view(self._seats[agent])
        return {"observation": observe(view), "action_mask": action_mask(view)}

    def step(self, action: int | None) -> None:
        game = self.game
        if not self.agents:
            raise RuntimeError("the game is over: call reset()")
        # A wrapper may have ended the episode before the game.
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        index = -1 if action is None else operator.index(action)
        if not 0 <= index < len(MOVES):
            raise IllegalMove(f"an action is a number from 0 to {len(MOVES) - 1}, not {action}")
        game.play(MOVES[index])
        self._cumulative_rewards[self.agent_selection] = 0.0
        if self._reward == "score" or game.is_over:
            self._pay()
        self._pass_turn()

    def _pay(self) -> None:
        earned = _rewards.earned(self.game, self._reward)
        self.rewards = {
            agent: now - paid for agent, now, paid in zip(self.agents, earned, self._paid, strict=True)
        }
        self._paid = earned
        self._accumulate_rewards()

    def _pass_turn(self) -> None:
        seat = self.game.seat
        self.agent_selection = self.possible_agents[(seat or 1) - 1]
        if seat is None:
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {
                agent: {"score": score} for agent, score in zip(self.agents, self.game.scores(), strict=True)
            }
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        return _text.render(self.game.view(None), self.render_mode)

    def close(self) -> None:
        pass


def env(
    players: int = 3,
    *,
    characters: str | Sequence[str] = "random",
    fee: str = "opponent",
    goal_choice: bool = False,
    random_incomes: bool = False,
    reward: str = "win",
    render_mode: str | None = None,
) -> _AgentCycle:
    """An environment with the options of `marcopolo.Game`. `reward` is "win" or "score"."""
    new_game = partial(
        Game, players, characters=characters, fee=fee, goal_choice=goal_choice, random_incomes=random_incomes
    )
    return _AgentCycle(new_game, reward, render_mode)


raw_env = env  # PettingZoo's name for a game with no wrapper around it

if hasattr(pettingzoo, "register"):  # older releases have no registry
    pettingzoo.register("aec", f"marco_polo-v{VERSION}", entry_point=env)
