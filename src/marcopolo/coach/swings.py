"""Large changes in a player's prospects between two of their turns, where a cause can be named."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from marcopolo.answers.coach import Swing
from marcopolo.answers.comparisons import Sentence
from marcopolo.bots.search.search import Search
from marcopolo.coach.findings import Finding, chart_point
from marcopolo.coach.reasons import setback
from marcopolo.coach.stretches import Stretch

LARGE_IN_POINTS, LARGE_IN_CHANCE = 4.0, 0.15
_SMALLEST_CAUSE = 2.0  # points, at sight
_MOST_LOOKED_AT = 4  # for each seat


class _Cause(NamedTuple):
    points: float  # for the seat
    stretch: Stretch
    roll: int | None  # the step, if it is not the whole turn
    lost: Sentence | None


def swings(stretches: Sequence[Stretch], findings: Sequence[Finding]) -> list[Swing]:
    found = [
        swing for seat in range(1, stretches[0].end.players + 1) for swing in _of(seat, stretches, findings)
    ]
    return sorted(found, key=lambda swing: swing["until"])


def _of(seat: int, stretches: Sequence[Stretch], findings: Sequence[Finding]) -> Iterator[Swing]:
    """Both ends of a swing are seen from the seat's own view."""
    own = [at for at, finding in enumerate(findings) if finding.turn and finding.turn["seat"] == seat]
    gaps = []
    for last, following in pairwise(own):
        causes = [
            cause for at in range(last + 1, following) for cause in _causes(stretches[at], findings[at], seat)
        ]
        if causes:
            gaps.append((max(causes, key=lambda cause: abs(cause.points)), last, following))
    for cause, since, until in sorted(gaps, key=lambda gap: -abs(gap[0].points))[:_MOST_LOOKED_AT]:
        before, after = chart_point(stretches[since], seat), findings[until].point
        gain = after["scores"][seat - 1] - before["scores"][seat - 1]
        chances = [before["chances"][seat - 1], after["chances"][seat - 1]]
        sign = 1 if cause.points > 0 else -1
        rise = sign * (chances[1] - chances[0])
        if rise >= LARGE_IN_CHANCE or (sign * gain >= LARGE_IN_POINTS and rise >= LARGE_IN_CHANCE / 3):
            step = cause.stretch.steps[cause.roll or 0]
            told = cause.stretch.events() if cause.roll is None else step.events
            yield {
                "seat": seat,
                "round": step.before.round,
                "since": before["moves"],
                "until": after["moves"],
                "points": round(gain, 1),
                "chances": chances,
                "cause": "turn" if cause.roll is None else "roll",
                "by": step.seat,
                "move": step.number,
                "events": [each for each in told if cause.roll is None or each["type"] == "roll"],
                "lost": cause.lost,
            }


def _causes(stretch: Stretch, finding: Finding, seat: int) -> Iterator[_Cause]:
    """A rival's turn that took something from the seat, or a round's dice."""
    if finding.turn:
        before, after = stretch.steps[0].before.view(seat), stretch.end.view(seat)
        harm = Search(before).at_sight() - Search(after).at_sight()
        if harm >= _SMALLEST_CAUSE and (lost := setback(before, after, finding.turn["seat"])):
            yield _Cause(-harm, stretch, None, lost)
        return
    for luck in finding.fortunes:
        points = luck.points if luck.seat == seat else -luck.points / (stretch.end.players - 1)
        if luck.kind == "dice" and abs(points) >= _SMALLEST_CAUSE:
            yield _Cause(points, stretch, luck.step, None)
