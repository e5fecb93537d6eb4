"""Says why one turn is better than another, in two sentences: the fault of the one, the idea of the other.

The samples that measured the two turns (`futures`) show what the better one achieves (`aims`). `links` says
how it serves an aim, and what stands in the way after the worse turn (`acts`). The idea (`ideas`, `tactics`,
`tempo`) is the better turn (`steps`) with one payoff (`prizes`). A plain waste or a lost race (`flaws`) can
outrank the aim's own fault.

A figure is always read from the position or from one of the two turns. The samples only choose what to name.
"""

from typing import NamedTuple

from marcopolo.answers.coach import DecisionKind
from marcopolo.answers.comparisons import Comparison, Sentence
from marcopolo.bots.search.opinions import Candidate
from marcopolo.bots.search.search import Search
from marcopolo.coach.reasons import acts, ideas, openings, tactics, tempo
from marcopolo.coach.reasons.flaws import flaws_of
from marcopolo.coach.reasons.futures import Contrast, Side
from marcopolo.coach.reasons.kinds import kind_of, kind_of_difference
from marcopolo.coach.reasons.sentences import Flaw, Story, idea, is_whole, length
from marcopolo.coach.reasons.setbacks import setback
from marcopolo.coach.reasons.steps import plan

__all__ = ["Explanation", "explain", "kind_of", "setback"]

_WORTH_TELLING = 0.03  # points
_SURE = 0.6  # the strength of a fault that can be told beside any idea
_LONGEST = 44  # words in both sentences, unless even the briefest wording has more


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


def explain(search: Search, better: Candidate, played: Candidate) -> Explanation:
    view = search.view
    if not view.round:
        one, two = better.moves[0], played.moves[0]
        return Explanation(
            kind_of(view, [one]), openings.reasons(view, one, two), openings.reasons(view, two, one)
        )
    kind = "income" if view.phase != "turn" else kind_of_difference(view, better.moves, played.moves)
    if better.outcome == played.outcome:
        return Explanation(kind, [], [])
    ours, theirs = Side.of(search, better), Side.of(search, played)
    cause, reasons = told(Contrast(view, ours, theirs))
    return Explanation(
        cause if cause and view.phase == "turn" else kind, reasons, told(Contrast(view, theirs, ours))[1]
    )


def told(contrast: Contrast) -> tuple[DecisionKind | None, list[Sentence]]:
    """What lost the points, and the weightiest story."""
    stories = (*ideas.stories(contrast), *tactics.stories(contrast), *tempo.stories(contrast))
    whole = [each for each in stories if each.weight >= _WORTH_TELLING and any(map(is_whole, each.wordings))]
    flaws = [each for each in flaws_of(contrast) if is_whole(each.sentence)]

    def fault_for(story: Story | None) -> Flaw | None:
        own = [story.hitch] if story and story.hitch and is_whole(story.hitch.sentence) else []
        return max([*own, *flaws], key=lambda each: each.strength, default=None)

    def merit(story: Story) -> float:
        """Two sentences about one thing teach more than two about different things."""
        flaw = fault_for(story)
        return story.weight * (0.4 if flaw is None else 1.0 if flaw is story.hitch else 0.65)

    story = max(whole, key=merit, default=None)
    hitches = (each.hitch for each in whole if each.hitch and is_whole(each.hitch.sentence))
    flaw = fault_for(story) or next((each for each in hitches if each.strength >= _SURE), None)
    if story is None:
        if flaw is None:
            return None, []
        made = plan(contrast, with_roll=not contrast.ours.space)
        plain = idea("idea-first" if "rival" in flaw.sentence else "idea-now", {"steps": made})
        is_news = is_whole(plain) and not contrast.is_same_action
        return flaw.kind, [flaw.sentence, *[plain] * is_news]
    wordings = [each for each in story.wordings if is_whole(each)]
    if flaw is None:
        return story.kind, [next((each for each in wordings if length(each) <= _LONGEST), wordings[-1])]
    # The idea's payoff is worth more than the fault's asides.
    brief = acts.briefly(flaw.sentence)
    pairs = [
        [flaw.sentence, wordings[0]],
        *([first, each] for each in wordings[1:] or wordings for first in (flaw.sentence, brief)),
    ]
    said = next((pair for pair in pairs if sum(map(length, pair)) <= _LONGEST), pairs[-1])
    return flaw.kind if flaw.strength >= 1 else story.kind, said
