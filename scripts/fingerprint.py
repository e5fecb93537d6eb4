"""Print digests of what the engine and the network compute, which every compiled build must share."""

import hashlib
import random

import numpy as np

from marcopolo.bots.evaluation import forward, inputs, network
from marcopolo.lab.speed import signature


def network_digest(width: int) -> str:
    forward.limit_vectors(width)
    shipped, chance = network.load(), random.Random(1)
    batch = [[chance.randrange(len(shipped.first)) for _ in range(inputs.SLOTS)] for _ in range(200)]
    rows = np.array(batch, np.int16)
    return hashlib.sha256(forward.run_in_turn(shipped, rows).tobytes()).hexdigest()[:16]


if __name__ == "__main__":
    digests = {network_digest(width) for width in (4, 8)}
    print(f"signature {signature()}, network {' '.join(sorted(digests))}")
