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


def run_in_turn(network: Network, batch: Rows) -> Floats:
    """The outputs for each position, worked out one after another as in a search."""
    return network.predict(batch)


def limit_vectors(width: int) -> None:
    """Compiled, use vectors of at most `width` numbers, as another processor would. NumPy picks its own."""
