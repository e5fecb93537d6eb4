"""Says why one turn is better than another, in two sentences: the fault of the one, the idea of the other.

Both turns are read from the rules' journal (`accounts`) and played on for a short way (`foresight`). Each
chapter then offers ideas and faults, weighed in points, and the weightiest are told.
"""

from collections.abc import Iterable
from typing import NamedTuple

from marcopolo.answers.coach import DecisionKind
from marcopolo.answers.comparisons import Comparison, Sentence
from marcopolo.coach.reasons import cards, contracts, dice, journeys, openings, rivals, stock
from marcopolo.coach.reasons.contrast import Contrast, Side, sides
from marcopolo.coach.reasons.kinds import kind_of, kind_of_difference
from marcopolo.coach.reasons.points import Point, is_whole
from marcopolo.coach.reasons.rivals import setback
from marcopolo.move import Move
from marcopolo.view import View

__all__ = ["Explanation", "explain", "kind_of", "setback"]

_CHAPTERS = (journeys, contracts, cards, dice, stock, rivals)
_WORTH_TELLING = 0.7  # points
_AIM = 1.0  # points: what was missed says more of a mistake's kind than what was done instead


class Explanation(NamedTuple):
    kind: DecisionKind  # of what lost the points
    reasons: list[Sentence]  # the played turn's fault and then the better idea; either may be missing
    drawbacks: list[Sentence]  # the same with the two turns the other way round

    def comparison(self, lead: float, margin: float, is_close: bool) -> Comparison:
        return {
            "lead": round(lead, 1),
            "margin": round(margin, 1),
            "is_close": is_close,
            "reasons": self.reasons,
            "drawbacks": self.drawbacks,
        }


def explain(view: View, better: Iterable[Move | str], played: Iterable[Move | str]) -> Explanation:
    """Each turn counts up to its first roll or draw. The view and the moves alone fix the answer."""
    one, two = list(better), list(played)
    if not view.round:
        return Explanation(
            kind_of(view, one), openings.reasons(view, one[0], two[0]), openings.reasons(view, two[0], one[0])
        )
    ours, theirs = sides(view, one, two)
    return Explanation(*_weighed(view, ours, theirs), _weighed(view, theirs, ours)[1])


def _weighed(view: View, better: Side, worse: Side) -> tuple[DecisionKind, list[Sentence]]:
    contrast = Contrast(view, better, worse)
    points = [point for chapter in _CHAPTERS for point in chapter.points(contrast)]
    idea = _weightiest(point for point in points if not point.reason["is_fault"])
    faults = [point for point in points if point.reason["is_fault"]]
    fault = _weightiest([idea.obstacle, *faults] if idea and idea.obstacle else faults)
    told = [point for point in (fault, idea) if point]
    if view.phase != "turn":
        kind: DecisionKind = "income"
    elif told:
        # Dice are only a means, so a mistake is about them only if it is about nothing else.
        kind = max(told, key=lambda point: (point.kind != "dice", point.weight + _AIM * (point is idea))).kind
    else:
        kind = kind_of_difference(view, better.turn.moves, worse.turn.moves)
    return kind, [point.reason for point in told]


def _weightiest(points: Iterable[Point]) -> Point | None:
    weighty = (point for point in points if point.weight >= _WORTH_TELLING and is_whole(point.reason))
    return max(weighty, key=lambda point: point.weight, default=None)
