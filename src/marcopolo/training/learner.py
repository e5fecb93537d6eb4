"""Fits the network to positions and targets, with AdamW.

The first layer is learnt as the steps of `stairs`, in the bands of `bands`. Its inputs are also centred: each
step learns from how it differs from the usual position, and one step that every position takes is the bias.
Otherwise hundreds of steps would push a unit one way, and kill it.
"""

from collections.abc import Callable, Iterable
from math import prod

import numpy as np

from marcopolo.bots.evaluation import inputs
from marcopolo.bots.evaluation.network import RECIPES, SHAPES, Floats, Network, Rows, aligned, stack_of
from marcopolo.training import bands, stairs
from marcopolo.training.batches import LEAD, PLAN

Each = Callable[[Callable[[int], None], range], Iterable[None]]  # `map`, or a pool of threads' own

BANDS = inputs.HIDDEN // bands.UNITS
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
_SHAPES = ((BANDS, inputs.ROWS, bands.UNITS), *SHAPES[1:])
_BAND_SIZE = inputs.ROWS * bands.UNITS
_SECOND, _OUTLOOK = slice(inputs.SECOND), slice(inputs.SECOND, inputs.SECOND + inputs.OUTLOOK)


def _zeros() -> Floats:
    """In whole vectors."""
    return aligned(np.zeros(-(-sum(map(prod, _SHAPES)) // 8) * 8, np.float32))


def _layers(flat: Floats) -> Network:
    """With the first layer as steps, by band."""
    parts = np.split(flat, np.cumsum([prod(shape) for shape in _SHAPES]))[:-1]
    return Network(*(part.reshape(shape) for part, shape in zip(parts, _SHAPES, strict=True)))


def _units(band: int) -> slice:
    return slice(band * bands.UNITS, (band + 1) * bands.UNITS)


def _usual_steps(batch: Rows) -> Floats:
    """How much of each step the batch's positions take on average, the bias aside."""
    shares = np.zeros((inputs.ROWS, bands.UNITS), np.float32)
    shares[:, 0] = np.bincount(batch.ravel(), minlength=inputs.ROWS) / len(batch)
    bands.descend(shares)
    shares[_BIAS] = 0
    return shares[:, 0].copy()


def _outlook_errors(outlook: Floats, targets: Floats, lead: Floats) -> Floats:
    """The slopes of the log-likelihood of what came to pass. A target of NaN teaches nothing."""
    errors = np.empty_like(outlook)
    errors[:, :-1] = 0.5 + 0.5 * np.tanh(outlook[:, :-1] / 2) - targets[:, PLAN:]
    # A point is added for what no estimate can know, which keeps the last turns' doubt above 0.
    surprise = (1 + (targets[:, LEAD] - lead) ** 2) * np.exp(-2 * np.clip(outlook[:, -1], -5, 5))
    errors[:, -1] = (1 - np.minimum(surprise, 16)) / 2
    errors[np.isnan(errors)] = 0
    return errors


class _Pass:
    """A batch on its way up through the first layer, and back. It is quickest in the order of its stacks."""

    def __init__(self, weights: Network, batch: Rows, scratch: Floats) -> None:
        self._weights, self._batch, self._scratch = weights, batch, scratch
        self._stacks = stack_of(batch)
        self.recipes = RECIPES[self._stacks]
        self._layers: dict[int, Floats] = {}
        self.hidden = np.empty((BANDS, len(batch), bands.UNITS), np.float32)
        self.above = np.empty((BANDS, len(batch), bands.ABOVE), np.float32)

    def feed(self, band: int) -> None:
        weights, rows = self._weights, self._scratch[band]
        parts = np.zeros((len(weights.second), bands.UNITS, bands.ABOVE), np.float32)
        parts[..., _SECOND] = weights.second[:, _units(band)]
        parts[0, :, _OUTLOOK] = weights.outlook[_units(band)] * _OUTLOOK_UNIT
        layers = self._layers[band] = np.tensordot(RECIPES, parts, 1)
        bands.climb(weights.first[band], rows)
        bands.feed(rows, layers, self._batch, self._stacks, self.hidden[band], self.above[band])

    def feed_back(self, band: int, errors: Floats, slopes: Network) -> None:
        first, hidden = slopes.first[band], self.hidden[band]
        layers = bands.feed_back(first, self._layers[band], self._batch, self._stacks, hidden, errors)
        bands.descend(first)
        parts = np.tensordot(RECIPES.T, layers, 1)
        slopes.second[:, _units(band)] = parts[..., _SECOND]
        slopes.outlook[_units(band)] = parts[0, :, _OUTLOOK] * _OUTLOOK_UNIT


class Learner:
    """Its results are the same however `each` shares the bands out."""

    def __init__(self, generator: np.random.Generator) -> None:
        self.weights, self.momentum, self.squares = _zeros(), _zeros(), _zeros()
        self.updates = 0
        self.each: Each = map
        layers = self._layers = _layers(self.weights)
        layers.first[:, 1:] = generator.normal(0, 0.02, layers.first[:, 1:].shape)
        layers.second[0] = generator.normal(0, inputs.HIDDEN**-0.5, layers.second[0].shape)
        layers.second_bias[0] = 0.1
        layers.last[0] = generator.normal(0, 0.05, layers.last[0].shape)
        # Players use a running mean of the weights, which is rid of the last batches' noise.
        self.mean = self.weights.copy()
        self._gradient = _zeros()
        self._slopes = _layers(self._gradient)
        self._usual = np.zeros(inputs.ROWS, np.float32)

    def adopt(self, network: Network) -> None:
        """Go on from a network, with the steps that add up to its rows."""
        layers = self._layers
        layers.first[:] = np.split(stairs.steps_of(network.first), BANDS, axis=1)
        layers.second[:], layers.second_bias[:] = network.second, network.second_bias
        layers.last[:], layers.last_bias[:] = network.last / POINTS, network.last_bias / POINTS
        layers.outlook[:], layers.outlook_bias[:] = network.outlook / _OUTLOOK_UNIT, network.outlook_bias
        self.mean[:] = self.weights

    def network(self) -> Network:
        layers = _layers(self.mean)
        rows = np.empty_like(layers.first)
        for band in range(BANDS):
            bands.climb(layers.first[band], rows[band])
        points = np.float32(POINTS)
        return Network(
            np.concatenate(rows, axis=1),
            layers.second.copy(),
            layers.second_bias.copy(),
            layers.last * points,
            layers.last_bias * points,
            layers.outlook * np.float32(_OUTLOOK_UNIT),
            layers.outlook_bias.copy(),
        )

    def _in_bands(self, work: Callable[[int], None]) -> None:
        list(self.each(work, range(BANDS)))

    def _fed(self, batch: Rows) -> tuple[_Pass, Floats, Floats]:
        """With the second layer's units, and the outlook."""
        layers = self._layers
        fed = _Pass(layers, batch, scratch=self._slopes.first)
        self._in_bands(fed.feed)
        above = fed.above.sum(axis=0)
        upper = np.maximum(above[:, _SECOND] + fed.recipes @ layers.second_bias, 0)
        return fed, upper, above[:, _OUTLOOK] + layers.outlook_bias

    def gradient(self, batch: Rows, targets: Floats) -> tuple[float, Floats]:
        """The mean Huber loss of the points, and the gradient by `weights` of that and the outlook's loss."""
        layers, slopes = self._layers, self._slopes
        fed, upper, outlook = self._fed(batch)
        recipes = fed.recipes
        # By output and then by position, so that every product is of whole matrices.
        last = recipes @ layers.last.transpose(2, 0, 1).copy()
        outputs = np.einsum("pu,opu->op", upper, last) + (recipes @ layers.last_bias).T
        misses = outputs - targets[:, :2].T / POINTS
        clipped = np.clip(misses, -HUBER, HUBER)
        errors = clipped / len(batch)
        slopes.last[:] = ((recipes.T * errors[:, None]) @ upper).transpose(1, 2, 0)
        slopes.last_bias[:] = (errors @ recipes).T

        above = np.zeros((len(batch), bands.ABOVE), np.float32)
        above[:, _SECOND] = np.einsum("op,opu->pu", errors, last) * (upper > 0)
        lead = POINTS * (outputs[0] - outputs[1])
        above[:, _OUTLOOK] = _outlook_errors(outlook, targets, lead) * (_OUTLOOK_WEIGHT / len(batch))
        by_part = recipes.T @ above
        slopes.second_bias[:], slopes.outlook_bias[:] = by_part[:, _SECOND], by_part[0, _OUTLOOK]
        self._in_bands(lambda band: fed.feed_back(band, above, slopes))
        return float((clipped * (misses - clipped / 2)).sum()) / len(batch), self._gradient

    def attend(self, sample: Rows, generator: np.random.Generator | None) -> None:
        """Before a run of updates on positions like these. With a generator, dead units start afresh."""
        self._usual = _usual_steps(sample)
        if generator is None:
            return
        fed, upper, _ = self._fed(sample)
        hidden = np.concatenate(fed.hidden, axis=1)
        dead, dead_above = ((units > 0).mean(axis=0) < _DEAD for units in (hidden, upper))
        steps = generator.normal(0, _NEW_STEPS, (inputs.ROWS, dead.sum()))
        steps[0] = 0
        steps[_BIAS] = -self._usual @ steps - 8 * _NEW_STEPS
        above = generator.normal(0, 0.5 * inputs.HIDDEN**-0.5, (inputs.HIDDEN, dead_above.sum()))
        above[dead] = 0
        # Nothing listens to a new unit yet, so the network's values stay as they are.
        for each in (self._layers, _layers(self.mean)):
            each.first.swapaxes(0, 1)[:, dead.reshape(BANDS, -1)] = steps
            each.second[:, dead] = each.outlook[dead] = 0
            each.second[..., dead_above] = each.second_bias[:, dead_above] = each.last[:, dead_above] = 0
            each.second[0][:, dead_above] = above
            each.second_bias[0, dead_above] = -hidden.mean(axis=0) @ above

    def learn(self, batch: Rows, targets: Floats, rate: float) -> float:
        loss, changes = self.gradient(batch, targets)
        self.updates += 1
        first, second = ((1 - beta) / (1 - beta**self.updates) for beta in _BETAS)
        settings = (*_BETAS, rate * first / second**0.5, 1e-6 / second**0.5)

        def change(band: int) -> None:
            steps, part = self._slopes.first[band], slice(band * _BAND_SIZE, (band + 1) * _BAND_SIZE)
            bands.take_off(steps, self._usual, steps[_BIAS])
            bands.adam(changes[part], self.momentum[part], self.squares[part], settings)
            steps[0] = 0
            steps[_BIAS] -= self._usual @ steps
            self.weights[part] -= changes[part]

        self._in_bands(change)
        rest = slice(BANDS * _BAND_SIZE, None)
        bands.adam(changes[rest], self.momentum[rest], self.squares[rest], settings)
        self.weights[rest] -= changes[rest]
        return loss

    def settle(self, rate: float, updates: int) -> None:
        """After a few updates: their weight decay, and the running mean."""
        self.weights *= 1 - DECAY * rate * updates
        self.mean += max(min(updates / 150, 1), updates / self.updates) * (self.weights - self.mean)
