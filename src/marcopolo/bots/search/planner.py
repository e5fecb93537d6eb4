"""Chooses a view's moves: a turn search, then a look ahead or a person's slips, and a plan to keep to."""

from itertools import islice

from marcopolo import view as views
from marcopolo.bots.evaluation.judge import Judge
from marcopolo.bots.search import analyst, choosing, onward, situations
from marcopolo.bots.search.analyst import NO_MOVE
from marcopolo.bots.search.lines import Line, Lines
from marcopolo.bots.search.onward import Onward
from marcopolo.bots.search.search import Search
from marcopolo.bots.search.style import Style
from marcopolo.bots.search.turn import TurnSearch
from marcopolo.move import MOVES, Move
from marcopolo.rules import chance, turns
from marcopolo.rules.chance import Generator
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import phases
from marcopolo.view import View

_MOST_PLANNED = 2000
_TRUST_AT_SIGHT = 0.35  # against a glance, which sees further but follows one line of play


class Planner:
    def __init__(self, judge: Judge, style: Style, key: int) -> None:
        self.style = style
        self.key = key
        self.search = TurnSearch(
            judge, Lines(style.lines, style.per_idea), style.width, style.is_quick, style.budget
        )
        self.onward = Onward(judge)
        self.legal = Moves()
        # The move for each situation along the lines chosen of late. One bot may be in several games.
        self.plans: dict[int, int] = {}

    def choose(self, view: View) -> Move:
        known = views.state_of(view)
        turns.list_legal(known, self.legal)
        if view._viewer != known.seat or self.legal.count == 0:
            raise ValueError(NO_MOVE)
        if self.legal.count == 1:
            return MOVES[self.legal.move[0]]
        now = situations.whole_situation(known)
        if now not in self.plans or not self.legal.holds(self.plans[now]):
            self._keep_to(known, self._think(view, chance.mix(self.key, situations.own_situation(known))))
        return MOVES[self.plans[now]]

    def _think(self, view: View, key: int) -> Line:
        style = self.style
        if style.samples:
            return analyst.line_of(Search(view, key, style.samples, self.search.judge).ranking()[0])
        known = views.state_of(view)
        slip = 0.0
        if known.phase < phases.INCOME:
            lines = self.onward.weigh(known, onward.one_move_lines(known, self.legal), 1, style.budget, 0.0)
        else:
            self.search.run(known)
            lines = self.search.found.within(style.margin)
            if style.glances and known.phase == phases.TURN:
                trust = 0.0 if onward.is_endgame(known) else _TRUST_AT_SIGHT
                lines = self.onward.weigh(known, lines, onward.WHOLE_ROUND, style.glances, trust)
            # A slip is a poorer main action, never a contract left undone or a reward thrown away.
            elif known.depth == 0 and not known.main_action_done:
                slip = style.slip
        return choosing.best_of(lines, slip, Generator(key))

    def _keep_to(self, known: State, line: Line) -> None:
        for stale in list(islice(self.plans, max(len(self.plans) - _MOST_PLANNED, 0))):
            del self.plans[stale]
        self.plans[situations.whole_situation(known)] = line.move[0]
        if known.phase < phases.INCOME:
            return
        # The plan ends at a draw: what was drawn may call for another.
        state = known.copy()
        for at in range(1, line.length):
            turns.make(state, line.move[at - 1])
            if state.special_unseen != known.special_unseen:
                break
            self.plans[situations.whole_situation(state)] = line.move[at]
