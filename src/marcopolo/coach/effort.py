"""How hard the coach is asked to think. At effort 1 it thinks as the master does."""

from numbers import Real

MOST_EFFORT = 64


def checked(effort: float) -> float:
    if isinstance(effort, bool) or not isinstance(effort, Real):
        raise TypeError(f"effort is a number, not {type(effort).__name__}")
    if not 0 < effort <= MOST_EFFORT:
        raise ValueError(f"effort must be above 0 and at most {MOST_EFFORT}, not {effort}")
    return float(effort)
