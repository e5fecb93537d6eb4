"""A position as one seat can tell: who will win, the best turns, their plans, and why they differ."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import hypot
from statistics import fmean

from marcopolo.answers.coach import DecisionKind
from marcopolo.answers.comparisons import Comparison
from marcopolo.answers.plans import Plan
from marcopolo.bots.opinions import Candidate, Playout
from marcopolo.coach import chances, plans
from marcopolo.coach.effort import WORK, checked, scaled
from marcopolo.coach.reasons import explain, kind_of
from marcopolo.coach.study import SHOWN, Lead, Study, margin_of
from marcopolo.move import Move
from marcopolo.view import View

MOST_GIVEN = 32
_TURNS_A_ROUND = 5  # for each player
_NEAR = 4.0  # points: the playouts of turns so near the best all serve for the chances
_SHORT_SIGHT = 2.0  # points, at 95%: what a look-ahead misses, however many samples it has
_FEWEST_TO_RANK = 12  # playouts


@dataclass(frozen=True)
class Turn:
    """The rest of the viewer's turn, up to `end` or the first roll or draw."""

    moves: list[str]
    score: float  # the viewer's expected final score
    chance: float  # of winning
    behind: float  # in points, against the best turn, counting the effect on rivals
    margin: float  # of `behind`, at 95%
    kind: DecisionKind
    posts: dict[str, float] = field(repr=False)  # the chance of a post in each place at the end
    plan: Plan = field(repr=False)
    _candidate: Candidate = field(repr=False, compare=False)


class Analysis:
    """From `marcopolo.analyse`. Lists go by seat, and margins of error are at 95%."""

    def __init__(self, study: Study, given: Sequence[Candidate], effort: float) -> None:
        self._study, self._given, self.effort = study, given, effort
        self.view = view = study.view
        found = study.finalists(effort)
        self._playouts = scaled(_playouts_each(view, len(found)), effort)
        outcomes = {turn.outcome for turn in given}
        candidates = [*(turn for turn in found if turn.outcome not in outcomes), *given]
        leads = [self._lead(turn, found[0]).points for turn in candidates]
        ranking = sorted(zip(leads, candidates, strict=True), key=lambda ranked: -ranked[0])
        # Found turns alone give the games, so that `also` changes nothing about the others.
        near: list[tuple[float, Candidate | None]]
        near = [(lead, turn) for turn in found if (lead := self._lead(turn, found[0]).points) >= -_NEAR]
        self._games = [
            self._shifted(chances.results(ending), -lead)
            for lead, turn in near or [(0.0, None)]
            for ending in plans.endings(self._played(turn))
        ]
        self.turns: list[Turn] = [self._turn(turn, lead, ranking[0][1]) for lead, turn in ranking]
        games = [self._shifted(game, ranking[0][0]) for game in self._games] if ranking else self._games
        wins = list(zip(*chances.wins(games), strict=True))
        self.chances: list[float] = [fmean(won) for won in wins]
        self.margins: list[float] = [
            margin_of([fmean(won[nth :: self._playouts]) for nth in range(self._playouts)]) for won in wins
        ]
        self.scores: list[float] = self._scores(games)
        self.plan: Plan | None = None
        if view.seat:
            self.plan = (
                self.turns[0].plan if self.turns else plans.plan(view, self._played(None), _goals(view))
            )

    def compare(self, turn: Turn, other: Turn) -> Comparison:
        """What speaks for one of `turns` against another, and what against it."""
        if not all(any(each is ours for ours in self.turns) for each in (turn, other)):
            raise ValueError("only the turns of this analysis can be compared: give yours in `also`")
        one, two = turn._candidate, other._candidate
        lead = Lead(other.behind - turn.behind, self._lead(one, two).margin)
        is_close = not Lead(abs(lead.points), lead.margin).is_clear
        return explain(self.view, one.moves, two.moves).comparison(*lead, is_close)

    def deepen(self, effort: float) -> "Analysis":
        """What `analyse` gives at that effort, without doing again the work of this one."""
        return Analysis(self._study, self._given, checked(effort))

    def __repr__(self) -> str:
        odds = ", ".join(f"{chance:.0%}" for chance in self.chances)
        return f"<Analysis: chances {odds}; best turn {self.turns[0].moves if self.turns else None}>"

    def _played(self, turn: Candidate | None) -> list[Playout]:
        return self._study.playouts(turn, self._playouts)

    def _lead(self, turn: Candidate, other: Candidate) -> Lead:
        """By the look-ahead. Above effort 1 the playouts count too, as far as they are sure."""
        near = self._study.lead(turn, other, self._study.samples(self.effort))
        if self.effort <= 1 or self._playouts < _FEWEST_TO_RANK:
            return near
        pairs = zip(plans.endings(self._played(turn)), plans.endings(self._played(other)), strict=True)
        leads = [one.value - two.value for one, two in pairs]
        # A playout's quick search has faults of its own, which no number of them averages out.
        doubt, far_margin = hypot(near.margin, _SHORT_SIGHT), margin_of(leads)
        share = doubt**2 / (doubt**2 + hypot(far_margin, _SHORT_SIGHT) ** 2)
        points = near.points + share * (fmean(leads) - near.points)
        return Lead(points, hypot((1 - share) * near.margin, share * far_margin))

    def _shifted(self, scores: list[float], points: float) -> list[float]:
        viewer = self.view.seat
        return [score + points * (seat == viewer) for seat, score in enumerate(scores, 1)]

    def _turn(self, turn: Candidate, lead: float, best: Candidate) -> Turn:
        study, view = self._study, self.view
        assert view.seat
        # Few playouts cannot tell near turns apart, so all share the same games, moved by each turn's lead.
        wins = chances.wins([self._shifted(game, lead) for game in self._games])
        return Turn(
            moves=[str(move) for move in turn.moves],
            score=study.worth(turn, study.samples(self.effort)).score,
            chance=fmean(won[view.seat - 1] for won in wins),
            behind=self._lead(best, study.finalists(self.effort)[0]).points - lead,
            margin=self._lead(best, turn).margin,
            kind=kind_of(view, turn.moves),
            posts=plans.posts(view, self._played(turn)),
            plan=plans.plan(view, self._played(turn), _goals(view, turn)),
            _candidate=turn,
        )

    def _scores(self, games: list[list[float]]) -> list[float]:
        """The playouts give the leads. The master gives the level, since it scores more than they do."""
        study, view = self._study, self.view
        if view.is_over:
            return [float(sheet["total"]) for sheet in view.scores()]
        means = [fmean(scores) for scores in zip(*games, strict=True)]
        if not view.seat:
            return means
        own = self.turns[0].score if self.turns else study.worth(None, study.samples(self.effort)).score
        return [own + (mean - means[view.seat - 1]) for mean in means]


def analyse(view: View, also: Iterable[Iterable[Move | str]], effort: float, seed: int) -> Analysis:
    if not isinstance(view, View):
        raise TypeError(f"expected a View, such as game.view(game.seat), not a {type(view).__name__}")
    return analyse_further(Study(view, seed), also, effort)


def analyse_further(study: Study, also: Iterable[Iterable[Move | str]], effort: float) -> Analysis:
    """The samples that `study` has are used again, and it keeps the new ones."""
    effort, also = checked(effort), list(also)
    if len(also) > MOST_GIVEN:
        raise ValueError(f"`also` takes at most {MOST_GIVEN} turns, not {len(also)}")
    given = {turn.moves: turn for turn in map(study.given, also)}
    return Analysis(study, list(given.values()), effort)


def _playouts_each(view: View, turns: int) -> float:
    turns_left = max(chances.rounds_left(view) * _TURNS_A_ROUND * len(view.players), 1)
    fewest, most = WORK.playouts
    return min(max(WORK.playout_turns / turns_left / max(turns, SHOWN if turns else 1), fewest), most)


def _goals(view: View, turn: Candidate | None = None) -> Sequence[str]:
    return str(turn.moves[0]).split()[1:] if turn and view.phase == "keep" else view.goals
