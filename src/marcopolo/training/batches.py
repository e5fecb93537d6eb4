"""What goes to a worker, and what comes back."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from marcopolo.bots.evaluation.network import Floats, Network, Rows


class Order(NamedTuple):
    network: Network
    games: range  # their numbers in the run
    key: int
    trace: float  # TD's λ
    push: float  # from 1 to 0: posts earn points, many seats start rich, and nobody blocks


class Played(NamedTuple):
    rows: Rows
    targets: Floats
    scores: NDArray[np.int64]


def joined(parts: Iterable[Played]) -> Played:
    return Played(*map(np.concatenate, zip(*parts, strict=True)))
