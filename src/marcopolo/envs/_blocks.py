"""Large arrays whose memory is used again once nobody holds them.

Freed in the usual way it goes back to the system, and the page faults then cost more than a step.
"""

import weakref
from collections import deque

import numpy as np
from numpy.typing import NDArray

_spare: deque[bytearray] = deque(maxlen=8)


def recycled(size: int) -> NDArray[np.uint8]:
    """`size` bytes of anything. Each view of them keeps them from being used again."""
    for _ in range(len(_spare)):
        try:
            block = _spare.pop()
        except IndexError:  # another thread was quicker
            break
        if len(block) == size:
            return _lent(block)
        _spare.appendleft(block)
    return _lent(bytearray(size))


def _lent(block: bytearray) -> NDArray[np.uint8]:
    array = np.frombuffer(block, np.uint8)
    weakref.finalize(array, _spare.append, block)
    return array
