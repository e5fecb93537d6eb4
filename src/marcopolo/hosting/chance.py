"""Where the deals and the dice of hosted games come from. Tokens and ids never do."""

import os
import random

SEED_VARIABLE = "MARCOPOLO_TEST_SEED"
TEST_SEED = os.environ.get(SEED_VARIABLE)

_SYSTEM = random.SystemRandom()


def chance(*occasion: object) -> random.Random:
    """The operating system's randomness.

    With a test seed, it depends on the occasion alone: not on other tables, a restart or which process asks.
    """
    return random.Random(repr((TEST_SEED, occasion))) if TEST_SEED else _SYSTEM
