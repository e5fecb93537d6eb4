"""Large changes in a player's prospects between two of their turns, and what caused them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from marcopolo.answers.coach import ChartPoint, Swing
from marcopolo.answers.comparisons import Sentence
from marcopolo.coach.findings import Finding
from marcopolo.coach.reasons import setback
from marcopolo.coach.stretches import Stretch

LARGE_IN_POINTS, LARGE_IN_CHANCE = 4.0, 0.15
_SMALLEST_CAUSE = 1.5  # points of lead


class _Cause(NamedTuple):
    points: float  # of the seat's lead
    stretch: int
    roll: int | None  # the step, if it is not the whole turn


def swings(stretches: Sequence[Stretch], findings: Sequence[Finding]) -> list[Swing]:
    points = [finding.point for finding in findings if finding.point]
    if len(points) < len(findings):
        return []
    found = []
    for seat in range(1, stretches[0].end.players + 1):
        own = [at for at, finding in enumerate(findings) if finding.turn and finding.turn["seat"] == seat]
        for last, following in pairwise(own):
            before, after = points[last], points[following - 1]
            gain, rise = _gain(before, after, seat), after["chances"][seat - 1] - before["chances"][seat - 1]
            # Points that fall into one's lap teach nothing, unless they change the game.
            is_large = gain <= -LARGE_IN_POINTS or (gain >= LARGE_IN_POINTS and rise >= LARGE_IN_CHANCE / 3)
            if not is_large and abs(rise) < LARGE_IN_CHANCE:
                continue
            sign = 1 if (gain if abs(gain) >= LARGE_IN_POINTS else rise) > 0 else -1
            causes = [
                cause for at in range(last + 1, following) for cause in _causes(findings, points, at, seat)
            ]
            cause = max(causes, key=lambda each: sign * each.points, default=None)
            if cause and sign * cause.points >= _SMALLEST_CAUSE:
                is_harm = _gain(points[cause.stretch - 1], points[cause.stretch], seat) <= -_SMALLEST_CAUSE
                found.append(_swing(seat, before, after, stretches[cause.stretch], cause.roll, is_harm))
    return sorted(found, key=lambda swing: swing["until"])


def _causes(
    findings: Sequence[Finding], points: Sequence[ChartPoint], at: int, seat: int
) -> Iterator[_Cause]:
    rivals = [other for other in range(1, len(points[0]["scores"]) + 1) if other != seat]
    if findings[at].turn:
        theirs = fmean(_gain(points[at - 1], points[at], rival) for rival in rivals)
        yield _Cause(_gain(points[at - 1], points[at], seat) - theirs, at, None)
        return
    for luck in findings[at].fortunes:
        if luck.kind == "dice":
            yield _Cause(luck.points if luck.seat == seat else -luck.points / len(rivals), at, luck.step)


def _gain(before: ChartPoint, after: ChartPoint, seat: int) -> float:
    return after["scores"][seat - 1] - before["scores"][seat - 1]


def _swing(
    seat: int, before: ChartPoint, after: ChartPoint, stretch: Stretch, roll: int | None, is_harm: bool
) -> Swing:
    step = stretch.steps[roll or 0]
    return {
        "seat": seat,
        "round": step.before.round,
        "since": before["moves"],
        "until": after["moves"],
        "points": round(_gain(before, after, seat), 1),
        "chances": [before["chances"][seat - 1], after["chances"][seat - 1]],
        "cause": "turn" if roll is None else "roll",
        "by": step.seat,
        "move": step.number,
        "events": stretch.events() if roll is None else [e for e in step.events if e["type"] == "roll"],
        "lost": _lost(stretch, seat) if is_harm and roll is None else None,
    }


def _lost(turn: Stretch, seat: int) -> Sentence | None:
    return setback(turn.steps[0].before.view(seat), turn.end.view(seat))
