"""Stop a match between two bots as soon as its result is clear.

Two sequential probability ratio tests run side by side (Sobel and Wald): an even match against each
bot's winning 55%. A sample is a deal played from both seats, and the likelihoods are taken as normal.
"""

import math
from typing import Literal

Verdict = Literal["first", "second", "even"]

EDGE = 0.05
_FALSE_ALARM = 0.025  # for each bot
_MISS = 0.05
_STRONGER = math.log((1 - _MISS) / _FALSE_ALARM)
_NOT_STRONGER = math.log(_MISS / (1 - _FALSE_ALARM))
# A few imagined coin-toss deals keep an early streak from passing for a small variance.
_PRIOR_DEALS = 8
_PRIOR_VARIANCE = 0.125


class SequentialTest:
    def __init__(self) -> None:
        self._deals = 0
        self._sum = self._squares = 0.0
        self.verdict: Verdict | None = None

    def add(self, share: float) -> None:
        """Take the first bot's share of a deal's two wins. The first verdict stands."""
        if self.verdict:
            return
        self._deals += 1
        self._sum += share - 0.5
        self._squares += (share - 0.5) ** 2
        scatter = self._squares - self._sum**2 / self._deals
        variance = (scatter + _PRIOR_DEALS * _PRIOR_VARIANCE) / (self._deals + _PRIOR_DEALS)
        evidence = EDGE * (abs(self._sum) - self._deals * EDGE / 2) / variance  # for whoever leads
        if evidence >= _STRONGER:
            self.verdict = "first" if self._sum > 0 else "second"
        elif evidence <= _NOT_STRONGER:
            self.verdict = "even"
