"""When a missed puzzle comes back, and which puzzle is next."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from marcopolo.answers.puzzles import Shelf, ShelfName

DAYS = (1, 3, 7, 21)  # after a miss, and after each time that it is solved since
_DAY_S = 86_400
_EARLY_S = 4 * 3600  # what was missed late one evening is there the next
_RISE, _FALL = 0.25, 0.5  # so that two puzzles in three are solved
EASIEST, HARDEST = 1, 5


class Repetition(NamedTuple):
    """Where a player stands with a puzzle that they have tried."""

    streak: int  # times solved since the last miss
    due: float | None  # None: it does not come back
    first_solved: bool
    first_tried: float

    def is_due(self, now: float) -> bool:
        return self.due is not None and self.due <= now


def after_attempt(before: Repetition | None, solved: bool, now: float) -> Repetition:
    """Only the first attempt counts each time that a puzzle is due."""
    if before is None:
        return Repetition(1, None, True, now) if solved else Repetition(0, _due(0, now), False, now)
    if not before.is_due(now):
        return before
    streak = before.streak + 1 if solved else 0
    return before._replace(streak=streak, due=_due(streak, now))


def _due(streak: int, now: float) -> float | None:
    return now + DAYS[streak] * _DAY_S - _EARLY_S if streak < len(DAYS) else None


def fitting_difficulty(repetitions: Iterable[Repetition]) -> float:
    """It rises with each puzzle solved at first sight, and falls with each that is not."""
    difficulty: float = EASIEST
    for repetition in sorted(repetitions, key=lambda each: each.first_tried):
        difficulty = min(max(difficulty + (_RISE if repetition.first_solved else -_FALL), EASIEST), HARDEST)
    return difficulty


def shelf(
    name: ShelfName,
    ids: Sequence[str],
    repetitions: Mapping[str, Repetition],
    skip: Collection[str],
    now: float,
) -> Shelf:
    """Those that have come back are first, and then the new ones in the order of `ids`."""
    tried = {each: repetitions[each] for each in ids if each in repetitions}
    new = [each for each in ids if each not in tried]
    due = sorted((each for each in tried if tried[each].is_due(now)), key=lambda each: tried[each].due or 0)
    return {
        "name": name,
        "total": len(ids),
        "new": len(new),
        "due": len(due),
        "solved": sum(repetition.streak > 0 for repetition in tried.values()),
        "next": next((each for each in (*due, *new) if each not in skip), None),
        "returns": min((each.due for each in tried.values() if each.due and each.due > now), default=None),
    }
