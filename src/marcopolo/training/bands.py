"""The learner's arithmetic where nothing is compiled. Elsewhere `bands.pyx` takes this module's place.

It works on a band of the first layer's units at a time. A band fits the processor's cache, and several
threads can each take one. Row 0 stands for nothing: its weights are 0, and its slopes mean nothing.
"""

import numpy as np

from marcopolo.bots.evaluation.network import Floats, Rows
from marcopolo.training.stairs import BELOW, SIZES

UNITS = 32  # in a band
ABOVE = 56  # the outputs that it feeds: the second layer, the outlook, and zeros up to whole vectors


def climb(steps: Floats, rows: Floats) -> None:
    rows[0] = 0
    for row, (one, other, both) in enumerate(BELOW[1:], 1):
        rows[row] = SIZES[row] * steps[row] + rows[one] + rows[other] - rows[both]


def descend(slopes: Floats) -> None:
    """From the slopes of the rows to those of the steps, in place."""
    for row in range(len(BELOW) - 1, 0, -1):
        for lower, sign in zip(BELOW[row], (1, 1, -1), strict=True):
            slopes[lower] += sign * slopes[row]
        slopes[row] *= SIZES[row]
    slopes[0] = 0


def feed(rows: Floats, layers: Floats, batch: Rows, stacks: Rows, hidden: Floats, above: Floats) -> None:
    """Fill in each position's units, and what they send up through the layer of its stack."""
    hidden[:] = np.maximum(rows[batch].sum(axis=1), 0)
    above[:] = np.einsum("pu,pua->pa", hidden, layers[stacks])


def feed_back(
    slopes: Floats, layers: Floats, batch: Rows, stacks: Rows, hidden: Floats, errors: Floats
) -> Floats:
    """Fill in the rows' slopes for these errors of the outputs above, and give the layers' slopes."""
    slopes[:] = 0
    np.add.at(slopes, batch, (np.einsum("pa,pua->pu", errors, layers[stacks]) * (hidden > 0))[:, None])
    of_layers = np.zeros_like(layers)
    np.add.at(of_layers, stacks, hidden[:, :, None] * errors[:, None])
    return of_layers


def adam(
    slopes: Floats, momentum: Floats, squares: Floats, settings: tuple[float, float, float, float]
) -> None:
    """Turn the slopes into Adam's steps, in place. Both moments are plain running sums."""
    first_beta, second_beta, rate, least = settings
    slopes += 1e-12  # keeps the moments of unused rows out of the slow, denormal range
    momentum[:] = first_beta * momentum + slopes
    squares[:] = second_beta * squares + slopes * slopes
    slopes[:] = rate * momentum / (np.sqrt(squares) + least)


def take_off(rows: Floats, shares: Floats, row: Floats) -> None:
    """From each of the rows, its share of that one."""
    rows -= shares[:, None] * row


def limit_vectors(width: int) -> None:
    """Compiled, use vectors of at most `width` numbers, as another processor would. NumPy picks its own."""
