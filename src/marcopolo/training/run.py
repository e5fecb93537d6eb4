"""A training run: self-play and learning by turns, with checkpoints to go on from."""

import time
from collections.abc import Iterator
from math import exp
from pathlib import Path
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from marcopolo import _seeds
from marcopolo.bots.evaluation import inputs, network
from marcopolo.bots.ladder import RIVALRY
from marcopolo.rules.chance import mix
from marcopolo.training.batches import Order, Played
from marcopolo.training.learner import POINTS, Learner
from marcopolo.training.selfplay import play_games
from marcopolo.workers import Workers

GAMES_AN_ORDER = 64
ORDERS_AHEAD = 3  # fixed, so that the result does not depend on the workers
BUFFER = 400_000
BATCH = 512
USES = 2.5  # of each position
LAST_RATE = 3e-5
CHECKPOINT_SECONDS = 60


class Schedule(NamedTuple):
    first_rate: float
    warm_up: int  # updates, while the optimiser learns the gradients' sizes
    trace: float  # TD's λ
    first_trace: float
    push_ends: float  # for this share of the run, posts earn points and many seats start rich


# Random values mean nothing, so the first targets are the games' results. Left alone it travels too little.
FROM_RANDOM = Schedule(first_rate=1.5e-3, warm_up=1, trace=0.6, first_trace=1.0, push_ends=0.2)
FROM_WEIGHTS = Schedule(first_rate=5e-4, warm_up=1000, trace=0.3, first_trace=0.3, push_ends=0.0)


class Lesson(NamedTuple):
    mean_score: float
    error: float  # in points


class Run:
    """In `folder`: checkpoint.npz to go on from, and weights.npz to play with."""

    def __init__(self, folder: Path, games: int, seed: int, start: Path | None = None) -> None:
        self.checkpoint = folder / "checkpoint.npz"
        self.weights = folder / "weights.npz"
        self.games = games
        self.played = 0
        self.key = _seeds.key_of(seed, _seeds.BOT)
        self.learner = Learner(np.random.default_rng(self.key))
        self.schedule = FROM_WEIGHTS if start else FROM_RANDOM
        if start:
            self.learner.adopt(network.load(start))
        self.rows = np.zeros((BUFFER, inputs.SLOTS), np.int16)
        self.targets = np.zeros((BUFFER, 2), np.float32)
        self.positions = 0
        folder.mkdir(parents=True, exist_ok=True)
        if self.checkpoint.exists():
            self._resume()

    def go(self, workers: Workers) -> Iterator[Lesson]:
        saved = time.monotonic()
        for played in workers.map(play_games, self._orders(), ahead=ORDERS_AHEAD):
            # The matrices are small, so more threads would only take the cores from self-play.
            with threadpool_limits(1):
                loss = self._learn(played)
            self.played = min(self.played + GAMES_AN_ORDER, self.games)
            if self.played == self.games or time.monotonic() - saved > CHECKPOINT_SECONDS:
                self.save()
                saved = time.monotonic()
            yield Lesson(played.mean_score, POINTS * loss**0.5)

    def _orders(self) -> Iterator[Order]:
        schedule = self.schedule
        push_ends = schedule.push_ends * self.games
        for first in range(self.played, self.games, GAMES_AN_ORDER):
            push = 1 - first / push_ends if first < push_ends else 0
            yield Order(
                self.learner.network(),
                games=min(GAMES_AN_ORDER, self.games - first),
                key=mix(self.key, first),
                trace=schedule.trace + (schedule.first_trace - schedule.trace) * exp(-first / 600),
                rivalry=0.0 if push else RIVALRY,
                post_bonus=3 * push,
                rich_share=0.03 + 0.47 * push,
            )

    def _learn(self, played: Played) -> float:
        places = np.arange(self.positions, self.positions + len(played.rows)) % BUFFER
        self.rows[places], self.targets[places] = played.rows, played.targets
        self.positions += len(played.rows)
        rate = LAST_RATE + (self.schedule.first_rate - LAST_RATE) * (1 - self.played / self.games) ** 1.5
        rate *= min((self.learner.updates + 1) / self.schedule.warm_up, 1)
        generator = np.random.default_rng([self.key, self.played])
        updates = max(round(USES * len(played.rows) / BATCH), 1)
        loss = 0.0
        # Targets age, and fastest at first.
        recent = min(self.positions, 10_000 + 10 * self.played, BUFFER)
        for chosen in (self.positions - 1 - generator.integers(recent, size=(updates, BATCH))) % BUFFER:
            loss += self.learner.learn(self.rows[chosen], self.targets[chosen], rate)
        self.learner.settle(rate, updates)
        return loss / updates

    def _learnt(self) -> dict[str, network.Floats]:
        learner = self.learner
        return {
            "weights": learner.weights,
            "mean": learner.mean,
            "momentum": learner.momentum,
            "squares": learner.squares,
        }

    def save(self) -> None:
        """The buffer is left out: it is large, and fills again in a minute."""
        counts = np.array([self.played, self.learner.updates])
        network.save_arrays(self.checkpoint, {**self._learnt(), "counts": counts})
        network.save(self.learner.network(), self.weights)

    def _resume(self) -> None:
        arrays = network.load_arrays(self.checkpoint)
        try:
            for name, array in self._learnt().items():
                array[:] = arrays[name].reshape(array.shape)
            self.played, self.learner.updates = map(int, arrays["counts"].tolist())
        except (KeyError, ValueError):
            raise ValueError(f"{self.checkpoint} is not a checkpoint of this network") from None
