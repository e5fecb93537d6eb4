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
from marcopolo.bots.evaluation.forward import adam, spread_rows, sum_rows
from marcopolo.bots.evaluation.network import RECIPES, SHAPES, Floats, Network, Rows, aligned, stack_of
from marcopolo.training.batches import LEAD, PLAN

POINTS = 20.0  # to a unit of output, while learning
DECAY = 0.01
HUBER = 8.0 / POINTS
_BETAS = (0.9, 0.999)
_BIAS = 1  # the first step of the first table
_DEAD = 0.002  # a unit that is on in a smaller share of positions is started afresh
_NEW_STEPS = 0.025
# In the loss. At 0.02 its noise outweighs the points' own slopes, and play gets worse.
_OUTLOOK_WEIGHT = 0.0015
_OUTLOOK_UNIT = 0.5  # its weights take smaller steps, as nothing above them can make up for noise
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
    """In whole vectors."""
    return aligned(np.zeros(-(-sum(map(prod, SHAPES)) // 8) * 8, np.float32))


def _layers(flat: Floats) -> Network:
    parts = np.split(flat, np.cumsum([prod(shape) for shape in SHAPES]))[:-1]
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


class _Stacks:
    """A batch in the order of its stacks, so that each stack's positions take one product of matrices."""

    def __init__(self, batch: Rows) -> None:
        stacks = stack_of(batch)
        self.order = np.argsort(stacks, kind="stable")
        ends = np.cumsum(np.bincount(stacks, minlength=len(RECIPES))).tolist()
        self._runs = list(map(slice, [0, *ends], ends))
        self.recipes = RECIPES[stacks[self.order]]

    def through(self, below: Floats, layers: Floats) -> Floats:
        above = np.empty((len(below), layers.shape[2]), np.float32)
        for run, layer in zip(self._runs, layers, strict=True):
            np.matmul(below[run], layer, out=above[run])
        return above

    def slopes(self, below: Floats, errors: Floats) -> Floats:
        """Of each part of the layer between them."""
        return np.tensordot(RECIPES.T, [below[run].T @ errors[run] for run in self._runs], 1)


def _outlook_errors(outlook: Floats, targets: Floats, lead: Floats) -> Floats:
    """The slopes of the log-likelihood of what came to pass. A target of NaN teaches nothing."""
    errors = np.empty_like(outlook)
    errors[:, :-1] = 0.5 + 0.5 * np.tanh(outlook[:, :-1] / 2) - targets[:, PLAN:]
    # A point is added for what no estimate can know, which keeps the last turns' doubt above 0.
    surprise = (1 + (targets[:, LEAD] - lead) ** 2) * np.exp(-2 * np.clip(outlook[:, -1], -5, 5))
    errors[:, -1] = (1 - np.minimum(surprise, 16)) / 2
    return np.nan_to_num(errors, copy=False)


class Learner:
    def __init__(self, generator: np.random.Generator) -> None:
        self.weights, self.momentum, self.squares = _zeros(), _zeros(), _zeros()
        self.updates = 0
        layers = _layers(self.weights)
        layers.first[1:] = generator.normal(0, 0.02, layers.first[1:].shape)
        layers.second[0] = generator.normal(0, inputs.HIDDEN**-0.5, layers.second[0].shape)
        layers.second_bias[0] = 0.1
        layers.last[0] = generator.normal(0, 0.05, layers.last[0].shape)
        # Players use a running mean of the weights, which is rid of the last batches' noise.
        self.mean = self.weights.copy()
        self._gradient = _zeros()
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
        layers.outlook[:], layers.outlook_bias[:] = network.outlook / _OUTLOOK_UNIT, network.outlook_bias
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
            layers.outlook * np.float32(_OUTLOOK_UNIT),
            layers.outlook_bias.copy(),
        )

    def gradient(self, batch: Rows, targets: Floats) -> tuple[float, Floats]:
        """The mean Huber loss of the points, and the gradient by `weights` of that and the outlook's loss."""
        layers, slopes, stacks = _layers(self.weights), _layers(self._gradient), _Stacks(batch)
        batch, targets = batch[stacks.order], targets[stacks.order]
        second, last = np.tensordot(RECIPES, layers.second, 1), np.tensordot(RECIPES, layers.last, 1)
        hidden = self._hidden(batch)
        upper = np.maximum(stacks.through(hidden, second) + stacks.recipes @ layers.second_bias, 0)
        outputs = stacks.through(upper, last) + stacks.recipes @ layers.last_bias
        misses = outputs - targets[:, :2] / POINTS
        clipped = np.clip(misses, -HUBER, HUBER)
        errors = clipped / len(batch)
        slopes.last[:], slopes.last_bias[:] = stacks.slopes(upper, errors), stacks.recipes.T @ errors
        errors = stacks.through(errors, last.swapaxes(1, 2)) * (upper > 0)
        slopes.second[:], slopes.second_bias[:] = stacks.slopes(hidden, errors), stacks.recipes.T @ errors
        below = stacks.through(errors, second.swapaxes(1, 2))

        outlook = layers.outlook * _OUTLOOK_UNIT
        lead = POINTS * (outputs[:, 0] - outputs[:, 1])
        errors = _outlook_errors(hidden @ outlook + layers.outlook_bias, targets, lead)
        errors *= _OUTLOOK_WEIGHT / len(batch)
        slopes.outlook[:], slopes.outlook_bias[:] = hidden.T @ errors * _OUTLOOK_UNIT, errors.sum(axis=0)
        below += errors @ outlook.T

        below *= hidden > 0
        self._rows[:] = 0
        spread_rows(self._rows, batch, below)
        _descend(self._rows, slopes.first)
        return float((clipped * (misses - clipped / 2)).sum()) / len(batch), self._gradient

    def _hidden(self, batch: Rows) -> Floats:
        _climb(_layers(self.weights).first, self._rows)
        sums = sum_rows(self._rows, batch)
        return np.maximum(sums, 0, out=sums)

    def attend(self, sample: Rows, generator: np.random.Generator | None) -> None:
        """Before a run of updates on positions like these. With a generator, dead units start afresh."""
        self._usual = _usual_steps(sample)
        if generator is None:
            return
        layers, stacks = _layers(self.weights), _Stacks(sample)
        hidden = self._hidden(sample[stacks.order])
        upper = stacks.through(hidden, np.tensordot(RECIPES, layers.second, 1))
        dead = (hidden > 0).mean(axis=0) < _DEAD
        dead_above = (upper + stacks.recipes @ layers.second_bias > 0).mean(axis=0) < _DEAD
        steps = generator.normal(0, _NEW_STEPS, (inputs.ROWS, dead.sum()))
        steps[0] = 0
        steps[_BIAS] = -self._usual @ steps - 8 * _NEW_STEPS
        above = generator.normal(0, 0.5 * inputs.HIDDEN**-0.5, (inputs.HIDDEN, dead_above.sum()))
        above[dead] = 0
        # Nothing listens to a new unit yet, so the network's values stay as they are.
        for each in (layers, _layers(self.mean)):
            each.first[:, dead], each.second[:, dead], each.outlook[dead] = steps, 0, 0
            each.second[..., dead_above] = each.second_bias[:, dead_above] = each.last[:, dead_above] = 0
            each.second[0][:, dead_above] = above
            each.second_bias[0, dead_above] = -hidden.mean(axis=0) @ above

    def learn(self, batch: Rows, targets: Floats, rate: float) -> float:
        loss, changes = self.gradient(batch, targets)
        self.updates += 1
        steps = _layers(changes).first
        steps -= np.multiply(self._usual[:, None], steps[_BIAS], out=self._rows)
        first, second = ((1 - beta) / (1 - beta**self.updates) for beta in _BETAS)
        adam(changes, self.momentum, self.squares, _BETAS, rate * first / second**0.5, 1e-6 / second**0.5)
        steps[0] = 0
        steps[_BIAS] -= self._usual @ steps
        self.weights -= changes
        return loss

    def settle(self, rate: float, updates: int) -> None:
        """After a run of updates: their weight decay, and the running mean."""
        self.weights *= 1 - DECAY * rate * updates
        self.mean += max(min(updates / 150, 1), updates / self.updates) * (self.weights - self.mean)
