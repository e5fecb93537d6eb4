"""Fits the network to positions and targets, with AdamW.

The first layer is learnt as steps: a table's row for an amount is the sum of a step for each amount up to
it. So neighbouring amounts share what is learnt, and yet a search adds up only one row for each slot.

Its inputs are also centred: each step learns from how it differs from the usual position, and one step that
every position takes is the bias. Otherwise hundreds of steps would push a unit one way, and kill it.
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
_BIAS = 1  # the first step of the first table
_DEAD = 0.002  # a unit that is on in a smaller share of positions is started afresh
_NEW_STEPS = 0.025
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
        yield layer[start:end].reshape(kinds, first * second, -1)
        start = end


def _zeros() -> Floats:
    return aligned(np.zeros(sum(map(prod, SHAPES)), np.float32))


def _layers(flat: Floats) -> Network:
    parts = np.split(flat, np.cumsum([prod(shape) for shape in SHAPES])[:-1])
    return Network(*(part.reshape(shape) for part, shape in zip(parts, SHAPES, strict=True)))


def _climb(steps: Floats, rows: Floats) -> None:
    for stairs, source, target in zip(_STAIRCASES, _tables(steps), _tables(rows), strict=True):
        np.matmul(stairs, source, out=target)


def _descend(rows: Floats, steps: Floats) -> None:
    """What is known of each row, added to each step that leads to it."""
    for stairs, source, target in zip(_STAIRCASES, _tables(rows), _tables(steps), strict=True):
        np.matmul(stairs.T, source, out=target)


def _usual_steps(batch: Rows) -> Floats:
    """How much of each step the batch's positions take on average, the bias aside."""
    shares = (np.bincount(batch.ravel(), minlength=inputs.ROWS) / len(batch)).astype(np.float32)
    usual = np.zeros_like(shares)
    _descend(shares, usual)
    usual[_BIAS] = 0
    return usual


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
        self._usual = np.zeros(inputs.ROWS, np.float32)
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
        _descend(self._rows, slopes.first)
        return float((clipped * (misses - clipped / 2)).sum()) / len(batch), self._gradient

    def attend(self, sample: Rows, generator: np.random.Generator | None) -> None:
        """Before a run of updates on positions like these. With a generator, dead units start afresh."""
        self._usual = _usual_steps(sample)
        if generator is None:
            return
        layers = _layers(self.weights)
        _climb(layers.first, self._rows)
        hidden = np.maximum(sum_rows(self._rows, sample), 0)
        dead = (hidden > 0).mean(axis=0) < _DEAD
        dead_above = (hidden @ layers.second + layers.second_bias > 0).mean(axis=0) < _DEAD
        steps = generator.normal(0, _NEW_STEPS, (inputs.ROWS, dead.sum()))
        steps[0] = 0
        steps[_BIAS] = -self._usual @ steps - 8 * _NEW_STEPS
        above = generator.normal(0, 0.5 * inputs.HIDDEN**-0.5, (inputs.HIDDEN, dead_above.sum()))
        above[dead] = 0
        # Nothing listens to a new unit yet, so the network's values stay as they are.
        for each in (layers, _layers(self.mean)):
            each.first[:, dead], each.second[dead] = steps, 0
            each.second[:, dead_above], each.last[dead_above] = above, 0
            each.second_bias[dead_above] = -hidden.mean(axis=0) @ above

    def learn(self, batch: Rows, targets: Floats, rate: float) -> float:
        loss, gradient = self.gradient(batch, targets)
        self.updates += 1
        # In place, and with both moments as plain running sums: this is most of the time spent learning.
        scratch = self._scratch
        slopes, changes = _layers(gradient).first, _layers(scratch).first
        slopes -= np.multiply(self._usual[:, None], slopes[_BIAS], out=changes)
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
        changes[0] = 0
        changes[_BIAS] -= self._usual @ changes
        self.weights -= scratch
        return loss

    def settle(self, rate: float, updates: int) -> None:
        """After a run of updates: their weight decay, and the running mean."""
        self.weights *= 1 - DECAY * rate * updates
        self.mean += max(min(updates / 150, 1), updates / self.updates) * (self.weights - self.mean)
