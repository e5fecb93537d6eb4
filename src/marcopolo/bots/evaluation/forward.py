"""The network's arithmetic where nothing is compiled. Elsewhere `forward.pyx` takes this module's place."""

import numpy as np

from marcopolo.bots.evaluation.network import Floats, Network, Rows


class Forward:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._rows = np.zeros(0, np.int16)
        self.outputs = [0.0, 0.0]

    def run(self, rows: list[int]) -> None:
        self._rows = np.array(rows, np.int16)
        self.outputs = self._network.predict(self._rows).tolist()

    def outlook(self, output: int) -> float:
        """One of the further outputs, for the position that was run last."""
        network = self._network
        return float(network.hidden(self._rows) @ network.outlook[:, output] + network.outlook_bias[output])


def sum_rows(weights: Floats, batch: Rows) -> Floats:
    """The first layer, for each position."""
    sums: Floats = weights[batch].sum(axis=1)
    return sums


def spread_rows(gradient: Floats, batch: Rows, errors: Floats) -> None:
    """Its gradient: add each position's errors to each of its rows but row 0."""
    np.add.at(gradient, batch, errors[:, None, :])
    gradient[0] = 0


def adam(
    slopes: Floats, momentum: Floats, squares: Floats, betas: tuple[float, float], rate: float, least: float
) -> None:
    """Turn the slopes into Adam's steps, in place. Both moments are plain running sums."""
    slopes += 1e-12  # keeps the moments of unused rows out of the slow, denormal range
    momentum[:] = betas[0] * momentum + slopes
    squares[:] = betas[1] * squares + slopes * slopes
    slopes[:] = rate * momentum / (np.sqrt(squares) + least)


def run_in_turn(network: Network, batch: Rows) -> Floats:
    """The outputs for each position, worked out one after another as in a search."""
    return network.predict(batch)


def limit_vectors(width: int) -> None:
    """Compiled, use vectors of at most `width` numbers, as another processor would. NumPy picks its own."""
