"""Says why one turn is better than another, in two sentences: the fault of the one, the idea of the other.

Both sentences tell one story. The samples that measured the two turns (`futures`) show what the better one
achieves and the worse one misses (`aims`). The fault is what the worse turn does (`acts`) and why that stands
in the way (`hitches`, `shortages`). The idea is the plan that gets there (`steps`) and what it brings
(`prizes`). `plots` chooses among the aims, and `tactics` has the few ideas that end in none.
"""

from typing import NamedTuple

from marcopolo.answers.coach import DecisionKind
from marcopolo.answers.comparisons import Comparison, Sentence
from marcopolo.bots.search.opinions import Candidate
from marcopolo.bots.search.study import Study
from marcopolo.coach.reasons import acts, openings, plots, tactics
from marcopolo.coach.reasons.futures import Contrast, Side
from marcopolo.coach.reasons.kinds import kind_of, kind_of_difference
from marcopolo.coach.reasons.sentences import fault, is_whole
from marcopolo.coach.reasons.setbacks import setback
from marcopolo.coach.reasons.shortages import lost_chance

__all__ = ["Explanation", "explain", "kind_of", "setback"]

_WORTH_TELLING = 0.03  # points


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


def explain(study: Study, better: Candidate, played: Candidate) -> Explanation:
    view = study.view
    if not view.round:
        one, two = better.moves[0], played.moves[0]
        return Explanation(
            kind_of(view, [one]), openings.reasons(view, one, two), openings.reasons(view, two, one)
        )
    kind = "income" if view.phase != "turn" else kind_of_difference(view, better.moves, played.moves)
    if better.outcome == played.outcome:
        return Explanation(kind, [], [])
    ours, theirs = Side.of(study, better), Side.of(study, played)
    cause, reasons = told(Contrast(view, ours, theirs))
    return Explanation(
        cause if cause and view.phase == "turn" else kind, reasons, told(Contrast(view, theirs, ours))[1]
    )


def told(contrast: Contrast) -> tuple[DecisionKind | None, list[Sentence]]:
    """What lost the points, and the weightiest story."""
    stories = (*plots.stories(contrast), *tactics.stories(contrast))
    whole = (each for each in stories if each.weight >= _WORTH_TELLING and is_whole(each.idea))
    story = max(whole, key=lambda each: each.weight, default=None)
    act = acts.act_of(contrast)
    flaw = fault("fault-alone", {"act": [act.words]}) if act.weight >= acts.FLAWED else None
    if story is None:
        return (act.kind, [flaw]) if flaw else (None, [])
    missed = next(
        (each for each in (story.fault, lost_chance(contrast), flaw) if each and is_whole(each)), None
    )
    is_grave = act.weight >= acts.GRAVE
    if (
        is_grave
        and missed
        and missed["phrase"] != "fault-swaps"
        and missed["parts"].get("act") != [act.words]
    ):
        missed = flaw
    return act.kind if is_grave else story.kind, [*([missed] if missed else []), story.idea]
