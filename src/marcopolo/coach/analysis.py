"""A position as one seat can tell: who will win, the best turns, their plans, and why they differ."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from marcopolo.answers.coach import DecisionKind
from marcopolo.answers.comparisons import Comparison
from marcopolo.answers.plans import Plan
from marcopolo.bots.search import chances
from marcopolo.bots.search.opinions import Candidate
from marcopolo.bots.search.search import Lead, Search
from marcopolo.coach import plans
from marcopolo.coach.effort import checked
from marcopolo.coach.reasons import explain, kind_of
from marcopolo.move import Move
from marcopolo.view import View

MOST_GIVEN = 32
SHOWN = 3  # ideas, and from effort 2 on:
_SHOWN_DEEPER = 5


@dataclass(frozen=True)
class Turn:
    """The rest of the viewer's turn, up to `end` or the first roll or draw."""

    moves: list[str]
    score: float  # the viewer's expected final score
    chance: float  # of winning
    behind: float  # in points, against the best turn, counting the effect on rivals
    margin: float  # of `behind`, at 95%
    kind: DecisionKind
    _search: Search = field(repr=False, compare=False)
    _candidate: Candidate = field(repr=False, compare=False)
    _effort: float = field(repr=False, compare=False)

    @cached_property
    def posts(self) -> dict[str, float]:
        """The chance of a post in each place at the end."""
        return plans.posts(self._search, self._candidate, self._effort)

    @cached_property
    def plan(self) -> Plan:
        return plans.plan(self._search, self._candidate, self._effort, self.score)


class Analysis:
    """From `marcopolo.analyse`. Lists go by seat, and margins of error are at 95%."""

    def __init__(self, search: Search, given: Sequence[Candidate], effort: float) -> None:
        self._search, self._given, self.effort = search, given, effort
        self.view = search.view
        self.scores, self.chances, self.margins = search.prospects(effort)
        self.turns: list[Turn] = self._ranked() if search.found else []

    @cached_property
    def plan(self) -> Plan | None:
        if self.turns:
            return self.turns[0].plan
        seat = self.view.seat
        return plans.plan(self._search, None, self.effort, self.scores[seat - 1]) if seat else None

    def compare(self, turn: Turn, other: Turn) -> Comparison:
        """What speaks for one of `turns` against another, and what against it."""
        if not all(any(each is ours for ours in self.turns) for each in (turn, other)):
            raise ValueError("only the turns of this analysis can be compared: give yours in `also`")
        lead, margin = other.behind - turn.behind, max(turn.margin, other.margin)
        why = explain(self._search, turn._candidate, other._candidate)
        return why.comparison(lead, margin, not Lead(abs(lead), margin).is_clear)

    def deepen(self, effort: float) -> "Analysis":
        """What `analyse` gives at that effort, without doing again the work of this one."""
        return Analysis(self._search, self._given, checked(effort))

    def __repr__(self) -> str:
        odds = ", ".join(chances.in_words(chance) for chance in self.chances)
        return f"<Analysis: chances {odds}; best turn {self.turns[0].moves if self.turns else None}>"

    def _ranked(self) -> list[Turn]:
        """The search's choice comes first, unless a given turn is measured to be clearly better."""
        search, given = self._search, {turn.outcome for turn in self._given}
        ranking = search.ranking(self.effort)
        ideas: dict[int, Candidate] = {}
        for turn in ranking:
            ideas.setdefault(turn.idea, turn)
        shown = list(ideas.values())[
            : (SHOWN if self.effort < 2 else _SHOWN_DEEPER) if self.view.round else None
        ]
        by_outcome = {turn.outcome: turn for turn in shown}
        candidates = [*(turn for turn in shown if turn.outcome not in given), *self._given]
        leads = {turn: search.behind(turn, self.effort).reversed() for turn in candidates}
        choice = next(turn for turn in candidates if turn.outcome == ranking[0].outcome)
        better = [turn for turn in self._given if turn.outcome not in by_outcome and leads[turn].is_clear]
        best = max(better, key=lambda turn: leads[turn].points, default=choice)
        others = sorted(
            (turn for turn in candidates if turn is not best), key=lambda turn: -leads[turn].points
        )
        return [self._turn(turn, leads[turn], leads[best]) for turn in (best, *others)]

    def _turn(self, turn: Candidate, lead: Lead, best: Lead) -> Turn:
        """Its prospects are those of the position, moved by what it gains on the search's choice."""
        assert self.view.seat
        score, chance = self.scores[self.view.seat - 1], self.chances[self.view.seat - 1]
        return Turn(
            moves=[str(move) for move in turn.moves],
            score=score + lead.score,
            chance=min(chances.moved(chance, *lead.chances), chances.moved(chance, *best.chances)),
            behind=max(best.points - lead.points, 0.0),
            margin=0.0 if lead is best else max(lead.margin, best.margin),
            kind=kind_of(self.view, turn.moves),
            _search=self._search,
            _candidate=turn,
            _effort=self.effort,
        )


def analyse(view: View, also: Iterable[Iterable[Move | str]], effort: float, seed: int) -> Analysis:
    if not isinstance(view, View):
        raise TypeError(f"expected a View, such as game.view(game.seat), not a {type(view).__name__}")
    return analyse_further(Search(view, seed), also, effort)


def analyse_further(search: Search, also: Iterable[Iterable[Move | str]], effort: float) -> Analysis:
    """The samples that `search` has are used again, and it keeps the new ones."""
    effort, also = checked(effort), list(also)
    if len(also) > MOST_GIVEN:
        raise ValueError(f"`also` takes at most {MOST_GIVEN} turns, not {len(also)}")
    given = {turn.moves: turn for turn in map(search.given, also)}
    return Analysis(search, list(given.values()), effort)
