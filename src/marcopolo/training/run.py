"""A training run: self-play and learning by turns, with checkpoints to go on from."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from math import ceil, exp
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from marcopolo import _seeds
from marcopolo.bots.evaluation import inputs, network
from marcopolo.training.batches import TARGETS, Order, joined
from marcopolo.training.learner import BANDS, POINTS, Learner
from marcopolo.training.selfplay import play_games
from marcopolo.workers import Workers

STINTS_AHEAD = 4  # in play at once: fixed, so that the result does not depend on the workers
BUFFER = 2_000_000
BATCH = 4096
USES = 4.0  # of each position
SAMPLE = 4096
SETTLING = 32  # updates between two of the running mean
REVIVALS = 0.6  # the share of a run in which dead units start afresh
LAST_RATE = 1e-5
CHECKPOINT_SECONDS = 60


class Regimen(NamedTuple):
    first_rate: float
    warm_up: int  # updates, while the optimiser learns the gradients' sizes
    trace: float  # TD's λ
    first_trace: float
    push_ends: float  # for this share of the run, posts earn points and many seats start rich
    memory: int  # positions learnt from, for each game played so far
    first_batch: int
    stint: int  # games between two runs of updates


# Random values mean nothing, so the first targets are the games' results. Left alone it travels too little.
FROM_RANDOM = Regimen(
    first_rate=1.5e-3,
    warm_up=1,
    trace=0.6,
    first_trace=1.0,
    push_ends=0.2,
    memory=15,
    first_batch=512,
    stint=128,
)
FROM_WEIGHTS = Regimen(
    first_rate=5e-4,
    warm_up=300,
    trace=0.35,
    first_trace=0.35,
    push_ends=0.0,
    memory=200,
    first_batch=BATCH,
    stint=768,
)


class StintFigures(NamedTuple):
    mean_score: float
    error: float  # in points


class Run:
    """In `folder`: checkpoint.npz to go on from, and weights.npz to play with."""

    def __init__(self, folder: Path, games: int, seed: int, start: network.Network | None = None) -> None:
        self.checkpoint = folder / "checkpoint.npz"
        self.weights = folder / "weights.npz"
        self.games = games
        self.played = 0
        self.key = _seeds.key_of(seed, _seeds.BOT)
        self.learner = Learner(np.random.default_rng(self.key))
        self.regimen = FROM_WEIGHTS if start else FROM_RANDOM
        if start:
            self.learner.adopt(start)
        self.rows = np.zeros((BUFFER, inputs.SLOTS), np.int16)
        self.targets = np.zeros((BUFFER, TARGETS), np.float32)
        self.stacks = np.zeros(BUFFER, np.int8)
        self.positions = 0
        folder.mkdir(parents=True, exist_ok=True)
        if self.checkpoint.exists():
            self._resume()

    def go(self, workers: Workers) -> Iterator[StintFigures]:
        with ThreadPoolExecutor(min(workers.size(), BANDS) or 1) as threads:
            self.learner.each = threads.map if workers.size() > 1 else map
            yield from self._stints(workers)

    def _stints(self, workers: Workers) -> Iterator[StintFigures]:
        saved, stint = time.monotonic(), self.regimen.stint
        # More workers share each stint's games out more finely, with one order to spare for each.
        parts = min(ceil((2 * workers.size() - 1) / (STINTS_AHEAD - 1)), stint) or 1
        results = workers.map(play_games, self._orders(parts), ahead=(STINTS_AHEAD - 1) * parts + 1)
        while self.played < self.games:
            rows, targets, scores = joined(islice(results, min(parts, self.games - self.played)))
            # The matrices are small, so NumPy's own threads would only take the cores from self-play.
            with threadpool_limits(1):
                loss = self._learn(rows, targets)
            self.played = min(self.played + stint, self.games)
            if self.played == self.games or time.monotonic() - saved > CHECKPOINT_SECONDS:
                self.save()
                saved = time.monotonic()
            yield StintFigures(scores.mean(), POINTS * loss**0.5)

    def _orders(self, parts: int) -> Iterator[Order]:
        regimen = self.regimen
        push_ends = regimen.push_ends * self.games
        for first in range(self.played, self.games, regimen.stint):
            players = self.learner.network()
            trace = regimen.trace + (regimen.first_trace - regimen.trace) * exp(-first / 600)
            push = 1 - first / push_ends if first < push_ends else 0
            count = min(regimen.stint, self.games - first)
            shares = min(parts, count)
            for share in range(shares):
                games = range(first + count * share // shares, first + count * (share + 1) // shares)
                yield Order(players, games, self.key, trace, push)

    def _learn(self, rows: network.Rows, targets: network.Floats) -> float:
        places = np.arange(self.positions, self.positions + len(rows)) % BUFFER
        self.rows[places], self.targets[places], self.stacks[places] = rows, targets, network.stack_of(rows)
        self.positions += len(rows)
        done = self.played / self.games
        rate = LAST_RATE + (self.regimen.first_rate - LAST_RATE) * (1 - done)
        generator = np.random.default_rng([self.key, self.played])
        # Targets age, and fastest at first; and so early on, many small updates serve better.
        recent = min(self.positions, 10_000 + self.regimen.memory * self.played, BUFFER)
        batch = min(self.regimen.first_batch + self.played // 16, BATCH)
        updates = max(round(USES * len(rows) / batch), 1)

        def draw(count: int) -> NDArray[np.int64]:
            chosen = (self.positions - 1 - generator.integers(recent, size=count)) % BUFFER
            return chosen[np.argsort(self.stacks[chosen], kind="stable")]

        learner = self.learner
        learner.attend(self.rows[draw(SAMPLE)], generator if done < REVIVALS else None)
        loss = 0.0
        for update in range(updates):
            chosen = draw(batch)
            warmth = min((learner.updates + 1) / self.regimen.warm_up, 1)
            loss += learner.learn(self.rows.take(chosen, 0), self.targets.take(chosen, 0), rate * warmth)
            if update == updates - 1 or update % SETTLING == SETTLING - 1:
                learner.settle(rate, update % SETTLING + 1)
        return loss / updates

    def _learnt(self) -> dict[str, network.Floats]:
        learner = self.learner
        return {
            "steps": learner.weights,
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
        version, arrays = network.load_arrays(self.checkpoint)
        try:
            self.played, updates = map(int, arrays["counts"].tolist())
            if version < inputs.VERSION:
                # A smaller network's moments are of no use, and its weights are saved beside them.
                self.learner.adopt(network.load(self.weights))
                self.regimen = FROM_WEIGHTS
                return
            self.learner.updates = updates
            for name, array in self._learnt().items():
                array[:] = arrays[name].reshape(array.shape)
        except (KeyError, ValueError):
            raise ValueError(f"{self.checkpoint} is not a checkpoint of this network") from None
