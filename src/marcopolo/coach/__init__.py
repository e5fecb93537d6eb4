"""The coach. Its parts are imported when they are first asked for, since they need NumPy."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from marcopolo.move import Move
from marcopolo.view import View

if TYPE_CHECKING:
    from marcopolo.answers.coach import Review
    from marcopolo.coach.analysis import Analysis


def analyse(
    view: View, also: Iterable[Iterable[Move | str]] = (), effort: float = 1, seed: int = 0
) -> "Analysis":
    """Each seat's prospects as the viewer can tell, and the viewer's best turns, with those of `also`.

    Effort 1 takes about a second, and more takes longer in proportion. A seed fixes the answer.
    """
    from marcopolo.coach import analysis

    return analysis.analyse(view, also, effort, seed)


def review(record: str | bytes, effort: float = 1, *, jobs: int | None = None) -> "Review":
    """What `marcopolo review --json` prints for this text of a record, on `jobs` cores or on all."""
    from marcopolo.coach import reviews
    from marcopolo.workers import open_workers

    with open_workers(jobs) as workers:
        return reviews.review(record, effort, workers)
