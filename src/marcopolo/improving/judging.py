"""One seat's part of a review: the same losses, without the reasons, the luck and the chart."""

from marcopolo.coach.decisions import kind_of, kind_of_difference
from marcopolo.coach.findings import losses_of
from marcopolo.coach.judging import VERDICTS, Loss
from marcopolo.coach.stretches import Stretch, stretches
from marcopolo.improving.positions import as_seen, view_of
from marcopolo.improving.reports import Judged, Mistake
from marcopolo.improving.solving import CloseStudy


def decisions_of(record: str, seat: int) -> dict[int, tuple[int, int]]:
    """By the index of its stretch: the round of each, and how many moves were made before it."""
    return {
        index: (stretch.steps[0].before.round, stretch.steps[0].number - 1)
        for index, stretch in enumerate(stretches(record))
        if stretch.kind != "between" and stretch.steps[0].seat == seat
    }


def judge_decision(record: str, index: int, *, with_mistake: bool = True) -> Judged:
    stretch = stretches(record)[index]
    first, losses = stretch.steps[0], losses_of(stretch, 1)
    if not losses:
        kind = kind_of(first.before.view(first.seat), [step.move for step in stretch.steps])
        return Judged(round=first.before.round, kind=kind, loss=0)
    worst, choice = max(losses, key=lambda judged: judged[0].lead.points)
    return Judged(
        round=first.before.round,
        kind=kind_of_difference(choice.view, worst.better.moves, choice.moves),
        loss=round(sum(loss.lead.points for loss, _ in losses), 1),
        mistake=_mistake(stretch, choice.start, choice.moves, worst) if with_mistake else None,
    )


def _mistake(stretch: Stretch, start: int, played: list[str], loss: Loss) -> Mistake | None:
    """Only if it is one again when it is measured as an attempt at the puzzle will be."""
    if loss.lead.points <= VERDICTS["mistake"]:
        return None
    step, best = stretch.steps[start], [str(move) for move in loss.better.moves]
    study = CloseStudy(view_of(as_seen(step.before)))
    lead = study.lead(study.given(best), study.given(played), study.samples())
    if round(lead.points, 1) <= VERDICTS["mistake"] or not lead.is_clear:
        return None
    return Mistake(moves=step.number - 1, loss=round(lead.points, 1), played=played, best=best)
