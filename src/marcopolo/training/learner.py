"""Fits the network to positions and targets, with AdamW.

The first layer is learnt as steps: a table's row for an amount is the sum of a step for each amount up to
it. So neighbouring amounts share what is learnt, and yet a search adds up only one row for each slot.
"""

from collections.abc import Iterator
from math import prod

import numpy as np

from marcopolo.bots.evaluation import inputs
from marcopolo.bots.evaluation.forward import spread_rows, sum_rows
from marcopolo.bots.evaluation.network import SHAPES, Floats, Network, Rows, aligned

POINTS = 20.0  # to a unit of output, while learning
DECAY = 0.01
HUBER = 8.0 / POINTS
_BETAS = (0.9, 0.999)
_CROSSED = 0.35  # a step in two amounts at once moves less, as it is seen less


def _staircase(first: int, second: int) -> Floats:
    stairs = np.kron(np.tri(first), np.tri(second))
    sizes = np.full((first, second), _CROSSED)
    sizes[0, :] = sizes[:, 0] = 1
    return np.asarray(stairs * sizes.ravel(), np.float32)


_STAIRCASES = [_staircase(first, second) for _, first, second in inputs.TABLES]


def _tables(layer: Floats) -> Iterator[Floats]:
    start = 1
    for kinds, first, second in inputs.TABLES:
        end = start + kinds * first * second
        yield layer[start:end].reshape(kinds, first * second, inputs.HIDDEN)
        start = end


def _zeros() -> Floats:
    return aligned(np.zeros(sum(map(prod, SHAPES)), np.float32))


def _layers(flat: Floats) -> Network:
    parts = np.split(flat, np.cumsum([prod(shape) for shape in SHAPES])[:-1])
    return Network(*(part.reshape(shape) for part, shape in zip(parts, SHAPES, strict=True)))


def _climb(steps: Floats, rows: Floats) -> None:
    for stairs, source, target in zip(_STAIRCASES, _tables(steps), _tables(rows), strict=True):
        np.matmul(stairs, source, out=target)


class Learner:
    def __init__(self, generator: np.random.Generator) -> None:
        self.weights, self.momentum, self.squares = _zeros(), _zeros(), _zeros()
        self.updates = 0
        layers = _layers(self.weights)
        layers.first[1:] = generator.normal(0, 0.02, layers.first[1:].shape)
        layers.second[:] = generator.normal(0, inputs.HIDDEN**-0.5, layers.second.shape)
        layers.second_bias[:] = 0.1
        layers.last[:] = generator.normal(0, 0.05, layers.last.shape)
        # Players use a running mean of the weights, which is rid of the last batches' noise.
        self.mean = self.weights.copy()
        self._gradient, self._scratch = _zeros(), _zeros()
        self._rows = aligned(np.zeros(SHAPES[0], np.float32))

    def adopt(self, network: Network) -> None:
        """Go on from a network, with the steps that add up to its rows."""
        layers = _layers(self.weights)
        for stairs, rows, steps in zip(
            _STAIRCASES, _tables(network.first), _tables(layers.first), strict=True
        ):
            steps[:] = np.linalg.solve(stairs, rows)
        layers.second[:], layers.second_bias[:] = network.second, network.second_bias
        layers.last[:], layers.last_bias[:] = network.last / POINTS, network.last_bias / POINTS
        self.mean[:] = self.weights

    def network(self) -> Network:
        layers = _layers(self.mean)
        rows = np.zeros_like(layers.first)
        _climb(layers.first, rows)
        points = np.float32(POINTS)
        return Network(
            rows,
            layers.second.copy(),
            layers.second_bias.copy(),
            layers.last * points,
            layers.last_bias * points,
        )

    def gradient(self, batch: Rows, targets: Floats) -> tuple[float, Floats]:
        """The mean Huber loss, and its gradient by `weights`."""
        layers, slopes = _layers(self.weights), _layers(self._gradient)
        _climb(layers.first, self._rows)
        hidden = np.maximum(sum_rows(self._rows, batch), 0)
        upper = np.maximum(hidden @ layers.second + layers.second_bias, 0)
        misses = upper @ layers.last + layers.last_bias - targets / POINTS
        clipped = np.clip(misses, -HUBER, HUBER)
        errors = clipped / len(batch)
        slopes.last[:], slopes.last_bias[:] = upper.T @ errors, errors.sum(axis=0)
        errors = (errors @ layers.last.T) * (upper > 0)
        slopes.second[:], slopes.second_bias[:] = hidden.T @ errors, errors.sum(axis=0)
        self._rows[:] = 0
        spread_rows(self._rows, batch, (errors @ layers.second.T) * (hidden > 0))
        for stairs, source, target in zip(
            _STAIRCASES, _tables(self._rows), _tables(slopes.first), strict=True
        ):
            np.matmul(stairs.T, source, out=target)
        return float((clipped * (misses - clipped / 2)).sum()) / len(batch), self._gradient

    def learn(self, batch: Rows, targets: Floats, rate: float) -> float:
        loss, gradient = self.gradient(batch, targets)
        self.updates += 1
        # In place, and with both moments as plain running sums: this is most of the time spent learning.
        scratch = self._scratch
        gradient += 1e-12  # keeps the moments of unused rows out of the slow, denormal range
        self.momentum *= _BETAS[0]
        self.momentum += gradient
        self.squares *= _BETAS[1]
        self.squares += np.square(gradient, out=scratch)
        first, second = ((1 - beta) / (1 - beta**self.updates) for beta in _BETAS)
        np.sqrt(self.squares, out=scratch)
        scratch += 1e-6 / second**0.5
        np.divide(self.momentum, scratch, out=scratch)
        scratch *= rate * first / second**0.5
        self.weights -= scratch
        return loss

    def settle(self, rate: float, updates: int) -> None:
        """After a run of updates: their weight decay, and the running mean."""
        self.weights *= 1 - DECAY * rate * updates
        self.mean += max(min(updates / 150, 1), updates / self.updates) * (self.weights - self.mean)
