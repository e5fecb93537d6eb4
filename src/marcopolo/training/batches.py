"""What goes to a worker, and what comes back."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from marcopolo.bots.evaluation import inputs
from marcopolo.bots.evaluation.network import Floats, Network, Rows

# A position's targets: the points to come for the mover and for the rivals' mean, by TD(λ); the lead that
# was really still to come; and how the game ended for the mover, in the order of the outlook's outputs.
OWN, RIVALS, LEAD, PLAN = range(4)
TARGETS = PLAN + inputs.DOUBT_OUTPUT


class Order(NamedTuple):
    network: Network
    games: range  # their numbers in the run
    key: int
    trace: float  # TD's λ
    push: float  # from 1 to 0: posts earn points, many seats start rich, and nobody blocks


class Experience(NamedTuple):
    rows: Rows  # those that are present come first, and then zeros
    targets: Floats
    scores: NDArray[np.int64]


def joined(parts: Iterable[Experience]) -> Experience:
    return Experience(*map(np.concatenate, zip(*parts, strict=True)))
