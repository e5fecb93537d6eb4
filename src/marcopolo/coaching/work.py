"""Every call that a server makes into the coach. They run in workers, and only those import it."""

import pickle
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import TypeAdapter

from marcopolo import View
from marcopolo.answers.boards import KnownBoard, Worths
from marcopolo.answers.coach import Analysed, Correction, Hint, Review, ReviewedOpening, ReviewedTurn
from marcopolo.answers.comparisons import Comparison
from marcopolo.answers.puzzles import JudgedAttempt, Solution
from marcopolo.improving.reports import Judged

if TYPE_CHECKING:
    from marcopolo.bots.search.search import Search
    from marcopolo.coach.analysis import Analysis

Decision = ReviewedTurn | ReviewedOpening


class ReviewPart(NamedTuple):
    """A stretch of a game that is judged by itself."""

    kind: str  # "turn", "opening", or "between"
    seat: int
    round: int
    moves: range  # counted from 0


class Inquiry(NamedTuple):
    """The arguments of `marcopolo.analyse`."""

    view: View
    also: list[list[str]]
    effort: float


def hint(view: View, with_plans: bool) -> Hint:
    from marcopolo.coach import hints

    return hints.hint(view, with_plans=with_plans)


def points_lost(view: View, moves: tuple[str, ...], samples: bytes | None) -> tuple[float, bytes]:
    """With no moves, the tutor thinks ahead. The samples go in and come out as for `analyse`."""
    from marcopolo.coach import tutor

    search = _search(view, samples)
    return tutor.points_lost(search, moves), pickle.dumps(search)


def correction(view: View, moves: tuple[str, ...], samples: bytes | None) -> Correction:
    from marcopolo.coach import tutor

    return tutor.correction(_search(view, samples), moves)


def known_board(view: View) -> KnownBoard:
    from marcopolo.coach import boards

    return boards.known_board(view)


def worths(view: View) -> Worths:
    from marcopolo.coach import worths

    return {"seat": view.seat, "worths": worths.worths(view)}


def analyse(inquiry: Inquiry, samples: bytes | None) -> tuple[Analysed, bytes]:
    """The samples taken of this view so far go in and come out, pickled."""
    from marcopolo.coach import hints

    analysis, samples = _analysis(inquiry, samples)
    return hints.as_json(analysis), samples


def compare(
    inquiry: Inquiry, samples: bytes | None, ranks: tuple[int, int]
) -> tuple[Comparison | None, bytes]:
    analysis, samples = _analysis(inquiry, samples)
    turns = [analysis.turns[rank] for rank in ranks if rank < len(analysis.turns)]
    return analysis.compare(*turns) if len(turns) == len(ranks) else None, samples


def _analysis(inquiry: Inquiry, samples: bytes | None) -> tuple["Analysis", bytes]:
    from marcopolo.coach.analysis import analyse_further

    search = _search(inquiry.view, samples)
    return analyse_further(search, inquiry.also, inquiry.effort), pickle.dumps(search)


def _search(view: View, samples: bytes | None) -> "Search":
    from marcopolo.bots.search.search import Search

    return pickle.loads(samples) if samples else Search(view)


def outline(record: str) -> list[ReviewPart]:
    from marcopolo.coach.stretches import stretches

    return [
        ReviewPart(it.kind, it.start.seat or 0, it.start.round, range(it.moves_before, it.moves_made))
        for it in stretches(record)
    ]


def judge_part(record: str, index: int) -> tuple[Decision | None, str]:
    """The turn or the opening choice that it is, if any, and all of its finding as JSON."""
    from marcopolo.coach.findings import Finding, find

    finding = find(record, 1, index)
    return finding.turn or finding.opening, _adapter(Finding).dump_json(finding).decode()


def conclude_review(record: str, findings: list[str]) -> Review:
    from marcopolo.coach import reviews
    from marcopolo.coach.findings import Finding

    return reviews.conclude(record, [_adapter(Finding).validate_json(finding) for finding in findings])


def reported(record: str, index: int, decision: Decision) -> Judged:
    from marcopolo.improving import judging

    return judging.reported(record, index, decision)


def judge_attempt(view: View, best: list[str], moves: list[str]) -> JudgedAttempt:
    from marcopolo.improving import solving

    return solving.judge_attempt(view, best, moves)


def solution(view: View, best: list[str], played: list[str], tried: list[str]) -> Solution:
    from marcopolo.improving import solving

    return solving.solution(view, best, played, tried)


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
