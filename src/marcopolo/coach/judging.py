"""How many points a choice lost, when that can be told from noise."""

from collections.abc import Sequence
from typing import NamedTuple

from marcopolo.answers.coach import Verdict
from marcopolo.bots.search.opinions import Candidate
from marcopolo.bots.search.search import Lead, Search
from marcopolo.move import Move

VERDICTS: dict[Verdict, float] = {"blunder": 6.0, "mistake": 3.0, "inaccuracy": 0.0}  # above so many points


class Loss(NamedTuple):
    search: Search
    played: Candidate
    better: Candidate
    lead: Lead  # of the better turn


def verdict_of(points: float) -> Verdict:
    return next((verdict for verdict, least in VERDICTS.items() if points > least), "best")


def judge(search: Search, moves: Sequence[Move | str], effort: float = 1) -> Loss | None:
    """An analysis with these moves in `also` names the same better turn, and the same loss."""
    played, better = search.given(moves), search.ranking(effort)[0]
    lead = search.behind(played, effort)
    return Loss(search, played, better, lead) if lead.is_clear else None
