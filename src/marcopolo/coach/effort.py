"""How hard the coach thinks at effort 1. The limits are in work, so a seed fixes every answer."""

import math
from numbers import Real
from typing import NamedTuple

from marcopolo.game import COMPILED

MOST_EFFORT = 64


class Work(NamedTuple):
    heats: tuple[
        int, int, int
    ]  # samples of look-ahead for each turn: for all, for the better half, for the last
    screening: int  # samples before a review lets a turn pass
    checking: int  # and before it blames one
    playout_turns: int  # turns played in all the playouts of an analysis
    playouts: tuple[int, int]  # the fewest and the most, for each turn
    outlook: int  # samples for an expected score
    outcomes: int  # the other rolls or draws that one is compared with: 2, or a multiple of 6


WORK = Work((4, 10, 24), 3, 8, 2600, (6, 48), 1, 12) if COMPILED else Work((0, 0, 0), 0, 0, 0, (1, 1), 1, 2)


def checked(effort: float) -> float:
    if isinstance(effort, bool) or not isinstance(effort, Real):
        raise TypeError(f"effort is a number, not {type(effort).__name__}")
    if not 0 < effort <= MOST_EFFORT:
        raise ValueError(f"effort must be above 0 and at most {MOST_EFFORT}, not {effort}")
    return float(effort)


def scaled(count: float, effort: float) -> int:
    return math.ceil(count * effort)
