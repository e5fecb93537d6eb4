"""How many points a choice lost, when that can be told from noise."""

from collections.abc import Sequence
from typing import NamedTuple

from marcopolo.answers.coach import Verdict
from marcopolo.bots.opinions import Candidate
from marcopolo.coach.effort import WORK, scaled
from marcopolo.coach.study import SHOWN, SMALLEST_LOSS, Lead, Study
from marcopolo.move import Move
from marcopolo.view import View

VERDICTS: dict[Verdict, float] = {"blunder": 6.0, "mistake": 3.0, "inaccuracy": 0.0}  # above so many points
_OUT_OF_REACH = 1.0  # points behind at sight, for each unit of effort


class Loss(NamedTuple):
    study: Study
    played: Candidate
    better: Candidate
    lead: Lead
    score: float  # expected after the better turn


def verdict_of(points: float) -> Verdict:
    return next((verdict for verdict, least in VERDICTS.items() if points > least), "best")


def judge(view: View, moves: Sequence[Move | str], effort: float) -> Loss | None:
    """With the samples of an analysis, but only as many as it takes to acquit."""
    return judge_in(Study(view), moves, effort)


def judge_in(study: Study, moves: Sequence[Move | str], effort: float) -> Loss | None:
    """The samples that `study` has are used again, and it keeps the new ones."""
    played = study.given(moves)
    begun = [str(move) for move in moves]
    # The search may go on past a draw that ends the choice.
    played = next((turn for turn in study.found if list(map(str, turn.moves[: len(begun)])) == begun), played)
    others = [turn for turn in study.found if turn.outcome != played.outcome]
    if played.at_sight:
        lowest = played.at_sight.value - _OUT_OF_REACH * effort
        others = [turn for turn in others if turn.at_sight and turn.at_sight.value >= lowest]
        others = others[: scaled(SHOWN, effort)]
    if not others:
        return None
    few, many = scaled(WORK.screening, effort), scaled(WORK.checking, effort)
    better = study.ranked(others, few)[0]
    lead = study.lead(better, played, few)
    if lead.points < SMALLEST_LOSS:
        return None
    samples = few if lead.points - 2 * lead.margin > VERDICTS["mistake"] else many
    lead = study.lead(better, played, samples)
    if lead.is_clear and any(turn.outcome == played.outcome for turn in study.entrants()):
        lead = _as_the_hint_allows(study, played, lead)
    return Loss(study, played, better, lead, study.worth(better, samples).score) if lead.is_clear else None


def _as_the_hint_allows(study: Study, played: Candidate, lead: Lead) -> Lead:
    """The hint's first turn loses nothing, and the others that it shows no more than it said."""
    hinted = study.finalists()
    if all(turn.outcome != played.outcome for turn in hinted[:SHOWN]):
        return lead
    behind = study.lead(hinted[0], played, study.samples())
    is_shown = round(behind.points, 1) <= VERDICTS["mistake"]
    return behind if is_shown and behind.points < lead.points else lead
