"""Many Gymnasium games in one call: the episodes of `SyncVectorEnv`, stepped in compiled code."""

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import error, spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from marcopolo import MOVES
from marcopolo.envs import VERSION, _batch, _options
from marcopolo.envs._dealer import Dealer
from marcopolo.envs._single import MarcoPolo
from marcopolo.game import deal_of

_Array = NDArray[Any]


def make_vector(
    num_envs: int = 1,
    *,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    sync_wrappers: Sequence[Any] = (),
    sync_vector_kwargs: dict[str, Any] | None = None,
    **options: Any,
) -> VectorEnv[_Array, _Array, _Array]:
    """The compiled environment, unless something is asked that only `SyncVectorEnv` can do."""
    settings = {"autoreset_mode": autoreset_mode, **(sync_vector_kwargs or {})}
    is_usual = len(settings) == 1 and AutoresetMode(settings["autoreset_mode"]) is AutoresetMode.NEXT_STEP
    if is_usual and not sync_wrappers:
        return MarcoPoloVector(num_envs, **options)
    envs = gymnasium.make_vec(f"MarcoPolo-v{VERSION}", num_envs, "sync", settings, sync_wrappers, **options)
    if envs.single_action_space == spaces.Discrete(len(MOVES)):
        envs.action_space = _Actions(np.full(num_envs, len(MOVES)))
    return envs


class MarcoPoloVector(VectorEnv[_Array, _Array, _Array]):
    """A single environment for each game draws its seeds and says what its end pays. `_batch` plays it."""

    autoreset_mode = AutoresetMode.NEXT_STEP
    metadata = {**MarcoPolo.metadata, "autoreset_mode": autoreset_mode}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        *,
        max_episode_steps: int | None = None,
        disable_env_checker: bool | None = None,  # for `gymnasium.make`, and so accepted by `make_vec`
        **options: Any,
    ) -> None:
        self.num_envs = operator.index(num_envs)
        if self.num_envs < 1:
            raise ValueError(f"num_envs must be 1 or more, not {num_envs}")
        self._envs = [MarcoPolo(**options) for _ in range(self.num_envs)]
        first = self._envs[0]
        self.render_mode = first.render_mode
        self.single_observation_space = first.observation_space
        self.single_action_space = first.action_space
        self.observation_space = batch_space(first.observation_space, self.num_envs)
        self.action_space = _Actions(np.full(self.num_envs, len(MOVES)))
        self._most_steps = -1 if max_episode_steps is None else operator.index(max_episode_steps)
        is_cast_drawn = options.get("characters", "random") == "random"
        dealer = Dealer(deal_of(first.new_game(seed=0)), is_cast_drawn, options.get("random_incomes", False))
        self._episodes = [_batch.Episode(env, dealer) for env in self._envs]

    @property
    def envs(self) -> list[MarcoPolo]:
        """To look at, never to step."""
        for episode in self._episodes:
            episode.catch_up()
        return self._envs

    @property  # type: ignore[misc]
    def np_random(self) -> tuple[np.random.Generator, ...]:  # type: ignore[override]
        return tuple(env.np_random for env in self._envs)

    @property
    def np_random_seed(self) -> tuple[int, ...]:  # type: ignore[override]
        return tuple(env.np_random_seed for env in self._envs)

    def reset(
        self,
        *,
        seed: SupportsIndex | Sequence[SupportsIndex | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[_Array, dict[str, Any]]:
        options = dict(options or {})
        chosen = np.array(options.pop("reset_mask", [True] * self.num_envs), np.bool_)
        seeds = self._seeds(seed)
        if chosen.shape != (self.num_envs,) or len(seeds) != self.num_envs:
            raise ValueError(f"a reset_mask, or a list of seeds, has one entry for each of {self.num_envs}")
        if not chosen.all():
            self._check_started()
        record = _options.record_in(options)
        for index in np.flatnonzero(chosen).tolist():
            self._episodes[index].start(seeds[index], record)
        observations, info = _batch.observe(self._episodes)
        if self.render_mode == "human":
            self.render()
        return observations, info | {"_action_mask": chosen, "_seat": chosen}

    def step(self, actions: _Array) -> tuple[_Array, _Array, _Array, _Array, dict[str, Any]]:
        self._check_started()
        actions = np.asarray(actions).astype(np.int64, "C", "same_kind", copy=False)
        if actions.shape != (self.num_envs,):
            raise ValueError(f"expected {self.num_envs} actions, not an array of shape {actions.shape}")
        result = _batch.step(self._episodes, actions, self._most_steps)
        if self.render_mode == "human":
            self.render()
        return result

    def action_masks(self) -> NDArray[np.bool_]:
        self._check_started()
        masks: NDArray[np.bool_] = _batch.observe(self._episodes)[1]["action_mask"].view(np.bool_)
        return masks

    def render(self) -> tuple[Any, ...]:
        return self.call("render")

    def call(self, name: str, *arguments: Any, **options: Any) -> tuple[Any, ...]:
        """Each single environment's attribute, or what its method returns, as in `SyncVectorEnv`."""
        found = (getattr(env, name) for env in self.envs)
        return tuple(one(*arguments, **options) if callable(one) else one for one in found)

    get_attr = call

    def set_attr(self, name: str, values: Any) -> None:
        """A list or a tuple has a value for each single environment. Any other value is for them all."""
        if not isinstance(values, list | tuple):
            values = [values] * self.num_envs
        if len(values) != self.num_envs:
            raise ValueError(f"expected a value for each of {self.num_envs} environments, not {len(values)}")
        for env, episode, value in zip(self.envs, self._episodes, values, strict=True):
            setattr(env, name, value)
            episode.read_terms()

    def _seeds(self, seed: Any) -> list[int | None]:
        if np.ndim(seed):
            return list(map(_options.plain_seed, seed))
        return [None if seed is None else operator.index(seed) + index for index in range(self.num_envs)]

    def _check_started(self) -> None:
        if self._envs[-1].game_seed is None:
            raise error.ResetNeeded("call reset() first")


class _Actions(spaces.MultiDiscrete):
    """Draws under masks what `MultiDiscrete` would, but for all games at once."""

    def sample(self, mask: Any = None, probability: Any = None) -> _Array:
        if mask is None or probability is not None:
            return super().sample(mask, probability)
        masks = np.asarray(mask)
        if masks.shape != (len(self.nvec), len(MOVES)) or masks.dtype not in (np.int8, np.bool_):
            return super().sample(mask)
        return _batch.sample(np.require(masks, None, ["C", "W"]).view(np.uint8).ravel(), self.np_random)
