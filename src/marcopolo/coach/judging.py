"""How many points a choice lost, when that can be told from noise."""

from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from marcopolo.bots.analysis import Plan, best_plans
from marcopolo.coach.effort import EFFORT
from marcopolo.move import Move
from marcopolo.view import View

SMALLEST_LOSS = 1.0  # points: the evaluation itself is no finer
_STANDARD_ERRORS = 2
_CANDIDATES = 3

Moves = tuple[Move, ...]


class Loss(NamedTuple):
    points: float
    better: Plan


def judge(view: View, played: Moves) -> Loss | None:
    plans = best_plans(view, count=_CANDIDATES, samples=EFFORT.review_samples, also=[played])
    best = plans[0]
    lead = best.value - next(plan.value for plan in plans if _agree(plan.moves, played))
    if lead >= SMALLEST_LOSS and EFFORT.checks:
        # The best of several plans was also the luckiest, so its lead is measured on fresh samples.
        seeds = range(1, EFFORT.checks + 1)
        leads = [_value(view, best.moves, seed) - _value(view, played, seed) for seed in seeds]
        lead = fmean(leads)
        if lead < _STANDARD_ERRORS * stdev(leads) / sqrt(len(leads)):
            return None
    return Loss(lead, best) if lead >= SMALLEST_LOSS else None


def _agree(one: Moves, other: Moves) -> bool:
    """The search may end a plan earlier or later than the review does."""
    return one[: len(other)] == other[: len(one)]


def _value(view: View, moves: Moves, seed: int) -> float:
    return best_plans(view, count=0, samples=EFFORT.review_samples, seed=seed, also=[moves])[0].value
