"""How hard the coach thinks. The limits are in work, so the same game always gets the same review."""

from typing import NamedTuple

from marcopolo import COMPILED


class Effort(NamedTuple):
    hint_samples: int  # of look-ahead, for each plan
    review_samples: int
    checks: int  # how often a suspected loss is measured again
    outcomes: int  # the other rolls or draws that one is compared with: 2, or a multiple of 6
    charts_each_turn: bool  # or only each round


EFFORT = Effort(32, 4, 6, 24, True) if COMPILED else Effort(0, 0, 0, 2, False)
