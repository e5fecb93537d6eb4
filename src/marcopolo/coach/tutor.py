"""Judges a choice as a review would, in time to speak before the turn is ended."""

from collections.abc import Sequence

from marcopolo.answers.coach import Correction
from marcopolo.bots.search.search import Search
from marcopolo.coach.hints import better_line
from marcopolo.coach.judging import judge
from marcopolo.story.trials import Trial


def points_lost(search: Search, moves: Sequence[str]) -> float:
    """With no moves, it only takes the samples that judging will need, whatever is played."""
    search.ranking()
    loss = judge(search, moves) if moves else None
    return loss.lead.points if loss else 0.0


def correction(search: Search, moves: Sequence[str]) -> Correction:
    """Of moves that lost points."""
    loss = judge(search, moves)
    assert loss
    better, kind = better_line(loss, 1)
    return {"kind": kind, "events": Trial(search.view).then(moves).happenings, "better_line": better}
