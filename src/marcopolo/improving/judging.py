"""What a player's progress keeps of a reviewed decision."""

from marcopolo.answers.coach import ReviewedOpening, ReviewedTurn
from marcopolo.coach.judging import VERDICTS
from marcopolo.coach.stretches import Stretch, stretches
from marcopolo.improving.reports import Judged, Mistake


def reported(record: str, index: int, decision: ReviewedTurn | ReviewedOpening) -> Judged:
    """`decision` is what the review says of the stretch at `index`."""
    stretch, is_costly = stretches(record)[index], decision["loss"] > VERDICTS["mistake"]
    return Judged(
        moves=decision["move"] - 1,
        round=stretch.start.round,
        kind=decision["kind"],
        loss=decision["loss"],
        mistake=_mistake(stretch, decision) if is_costly else None,
    )


def _mistake(stretch: Stretch, decision: ReviewedTurn | ReviewedOpening) -> Mistake | None:
    """Only if the choice that was most at fault is a mistake by itself."""
    better = decision["better"]  # it begins as the turn did, up to the choice that was at fault
    *_, choice = (
        each
        for each in stretch.choices()
        if each.start < len(better) and better[: each.start] == decision["played"][: each.start]
    )
    line = decision["better_line"]
    loss = line["comparison"]["lead"] if line and line["comparison"] else 0
    if loss <= VERDICTS["mistake"]:
        return None
    moves = stretch.steps[choice.start].number - 1
    return Mistake(moves=moves, loss=loss, played=list(choice.moves), best=better[choice.start :])
