"""From a user's seed to the key of a stream of numbers."""

import operator
import os
from typing import SupportsIndex

from marcopolo.rules.chance import mix

_MASK = (1 << 64) - 1
# One seed gives each of these a stream of its own.
DEAL, DICE, SECRETS, BOT = range(4)


def key_of(seed: SupportsIndex | None, purpose: int) -> int:
    """Any whole number will do. Without one, the key comes from the operating system."""
    if seed is None:
        return int.from_bytes(os.urandom(8))
    try:
        rest = int(operator.index(seed))
    except TypeError:
        raise TypeError(f"a seed is a whole number or None, not {type(seed).__name__}") from None
    key = mix(rest & _MASK, purpose)
    while (rest := rest >> 64) not in (0, -1):
        key = mix(key, rest & _MASK)
    return mix(key, 0) if rest else key
