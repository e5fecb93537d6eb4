"""The network's arithmetic where nothing is compiled. Elsewhere `forward.pyx` takes this module's place."""

import numpy as np

from marcopolo.bots.evaluation.network import Floats, Network, Rows


class Forward:
    def __init__(self, network: Network) -> None:
        self._network = network
        self.outputs = [0.0, 0.0]

    def run(self, rows: list[int]) -> None:
        self.outputs = self._network.predict(np.array(rows, np.int16)).tolist()


def sum_rows(weights: Floats, batch: Rows) -> Floats:
    """The first layer, for each position."""
    sums: Floats = weights[batch].sum(axis=1)
    return sums


def spread_rows(gradient: Floats, batch: Rows, errors: Floats) -> None:
    """Its gradient: add each position's errors to each of its rows but row 0."""
    np.add.at(gradient, batch, errors[:, None, :])
    gradient[0] = 0


def run_in_turn(network: Network, batch: Rows) -> Floats:
    """The outputs for each position, worked out one after another as in a search."""
    return network.predict(batch)


def limit_vectors(width: int) -> None:
    """Compiled, use vectors of at most `width` numbers, as another processor would. NumPy picks its own."""
