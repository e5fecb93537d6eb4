"""Means and 95% intervals in constant memory.

Games on the same deal are not independent, so the deal is the unit: errors come from how whole deals
differ. For two bots that is the paired comparison.
"""

import math
from collections.abc import Hashable
from typing import NamedTuple

_Z = 1.959964
_SMALL_T = (12.706, 4.303, 3.182, 2.776)


class Interval(NamedTuple):
    value: float
    low: float  # infinite where one deal is all there is
    high: float
    error: float  # the standard error

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    def scaled(self, factor: float) -> "Interval":
        return Interval(self.value * factor, self.low * factor, self.high * factor, self.error * factor)


def student_t(freedom: int) -> float:
    """The 97.5% point of Student's t, within 0.002 (Abramowitz and Stegun, 26.7.5)."""
    if freedom <= len(_SMALL_T):
        return _SMALL_T[freedom - 1]
    return _Z + 2.37227 / freedom + 2.82250 / freedom**2 + 2.55585 / freedom**3 + 1.58953 / freedom**4


class Mean:
    """The mean of values that arrive deal by deal."""

    def __init__(self) -> None:
        self.count = 0
        self.deals = 0
        self._sum = 0.0
        self._deal: Hashable = None
        self._deal_count = 0
        self._deal_sum = 0.0
        # Over deals, the sums of: sum², sum × count, count².
        self._sum_sum = self._sum_count = self._count_count = 0.0

    def add(self, value: float, deal: Hashable) -> None:
        if deal != self._deal or not self.count:
            self._deal, self._deal_count, self._deal_sum = deal, 0, 0.0
            self.deals += 1
        before, count = self._deal_sum, self._deal_count
        after = before + value
        self._sum_sum += after * after - before * before
        self._sum_count += after * (count + 1) - before * count
        self._count_count += 2 * count + 1
        self._deal_sum, self._deal_count = after, count + 1
        self._sum += value
        self.count += 1

    @property
    def value(self) -> float:
        return self._sum / self.count

    def _variance(self) -> float:
        if self.deals < 2:
            return math.inf
        mean = self.value
        squares = self._sum_sum - 2 * mean * self._sum_count + mean * mean * self._count_count
        return max(squares, 0.0) * self.deals / (self.deals - 1) / self.count**2

    def estimate(self) -> Interval:
        error = math.sqrt(self._variance())
        margin = error * student_t(max(self.deals - 1, 1))
        return Interval(self.value, self.value - margin, self.value + margin, error)

    def rate(self) -> Interval:
        """For values from 0 to 1: Wilson's interval, on as many trials as the deals are worth."""
        rate, variance = self.value, self._variance()
        spread = rate * (1 - rate)
        trials = min(spread / variance, self.count) if 1e-12 < variance < math.inf else self.deals
        weight = _Z * _Z / trials
        centre = (rate + weight / 2) / (1 + weight)
        margin = math.sqrt(weight * (spread + weight / 4)) / (1 + weight)
        low, high = max(0.0, centre - margin), min(1.0, centre + margin)
        return Interval(rate, min(low, rate), max(high, rate), math.sqrt(variance))
