"""Where the deals and the dice of hosted games come from. Tokens and ids never do."""

import os
import random

SEED_VARIABLE = "MARCOPOLO_TEST_SEED"

_SYSTEM = random.SystemRandom()


def seed_for_tests() -> str | None:
    return os.environ.get(SEED_VARIABLE)


def chance(*occasion: object) -> random.Random:
    """The operating system's randomness.

    With a test seed, it depends on the occasion alone: not on other tables, a restart or which process asks.
    """
    seed = seed_for_tests()
    return random.Random(repr((seed, occasion))) if seed else _SYSTEM
