"""Finds the choices that a review would call mistakes, in time to say so before the turn is ended."""

from collections.abc import Sequence

from marcopolo.answers.coach import DecisionKind
from marcopolo.bots.search.study import Study
from marcopolo.coach.judging import VERDICTS, judge
from marcopolo.coach.reasons import explain


def think_ahead(study: Study) -> None:
    """Take the samples that judging will need, whatever is played."""
    study.ranking()


def fault(study: Study, moves: Sequence[str]) -> tuple[float, DecisionKind] | None:
    """The points lost, and in what. A turn that the hint shows never loses so many."""
    loss = judge(study, moves)
    if loss is None or (points := round(loss.lead.points, 1)) <= VERDICTS["mistake"]:
        return None
    return points, explain(study.view, loss.better.moves, loss.played.moves).kind
