"""What a player's progress keeps of a reviewed decision."""

from marcopolo.answers.coach import ReviewedOpening, ReviewedTurn
from marcopolo.coach.judging import VERDICTS
from marcopolo.coach.stretches import Stretch, stretches
from marcopolo.improving.positions import as_seen, view_of
from marcopolo.improving.reports import Judged, Mistake
from marcopolo.improving.solving import CloseStudy


def reported(record: str, index: int, decision: ReviewedTurn | ReviewedOpening) -> Judged:
    """`decision` is what the review says of the stretch at `index`."""
    stretch, is_costly = stretches(record)[index], decision["loss"] > VERDICTS["mistake"]
    return Judged(
        moves=decision["move"] - 1,
        round=stretch.steps[0].before.round,
        kind=decision["kind"],
        loss=decision["loss"],
        mistake=_mistake(stretch, decision) if is_costly else None,
    )


def _mistake(stretch: Stretch, decision: ReviewedTurn | ReviewedOpening) -> Mistake | None:
    """Only if it is one again when it is measured as an attempt at the puzzle will be."""
    better = decision["better"]  # it begins as the turn did, up to the choice that was at fault
    *_, choice = (
        each
        for each in stretch.choices()
        if each.start < len(better) and better[: each.start] == decision["played"][: each.start]
    )
    step, played, best = stretch.steps[choice.start], choice.moves, better[choice.start :]
    study = CloseStudy(view_of(as_seen(step.before)))
    lead = study.lead(study.given(best), study.given(played), study.samples())
    if round(lead.points, 1) <= VERDICTS["mistake"] or not lead.is_clear:
        return None
    return Mistake(moves=step.number - 1, loss=round(lead.points, 1), played=played, best=best)
