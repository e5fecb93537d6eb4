"""Chooses a view's moves: a turn search, then a look-ahead or a person's slips, and a plan to keep to."""

from marcopolo import view as views
from marcopolo.bots.evaluation.judge import Judge
from marcopolo.bots.search import lookahead, turn
from marcopolo.bots.search.lines import Line, Lines
from marcopolo.bots.search.lookahead import LookAhead, Tally
from marcopolo.bots.search.style import Style
from marcopolo.bots.search.turn import TurnSearch
from marcopolo.move import MOVES, Move
from marcopolo.rules import chance, turns
from marcopolo.rules.chance import Generator
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import phases, sizes
from marcopolo.view import View

NO_MOVE = "this view has no move to choose: ask for the view of the seat that decides"


def situation(state: State) -> int:
    """Tells apart the positions that one seat can be asked about."""
    bits = chance.mix(turn.fingerprint(state), (state.round * 32 + state.placed_count) * 8 + state.phase)
    for at in range(4 * state.seat, 4 * state.seat + 2):
        bits = chance.mix(bits, state.secrets.goals[at] + 1)
    for slot in range(sizes.CARD_SLOTS):
        bits = chance.mix(bits, state.board.card[slot])
    for at in range(state.placed_count):
        bits = chance.mix(bits, state.placed[at])
    return bits


def list_choices(view: View, legal: Moves) -> State:
    """The view's state, and its legal moves; an error if it has none."""
    known = views.state_of(view)
    legal.count = 0
    if view._viewer == known.seat:
        turns.list_legal(known, legal)
    if legal.count == 0:
        raise ValueError(NO_MOVE)
    return known


def one_move_lines(legal: Moves) -> list[Line]:
    lines = []
    for at in range(legal.count):
        line = Line()
        line.add(legal.move[at])
        lines.append(line)
    return lines


class Planner:
    def __init__(self, judge: Judge, style: Style, key: int) -> None:
        self.style = style
        self.key = key
        self.search = TurnSearch(
            judge, Lines(style.lines, style.per_idea), style.width, style.is_quick, style.budget
        )
        self.look_ahead = LookAhead(judge)
        self.legal = Moves()
        self.plan: dict[int, int] = {}  # the move for each situation along the chosen line

    def choose(self, view: View) -> Move:
        known = list_choices(view, self.legal)
        if self.legal.count == 1:
            return MOVES[self.legal.move[0]]
        now = situation(known)
        if now not in self.plan or not self.legal.holds(self.plan[now]):
            self._keep_to(known, self._think(known, chance.mix(self.key, now)))
        return MOVES[self.plan[now]]

    def judged(self) -> int:
        return self.search.judged + self.look_ahead.search.judged

    def _think(self, known: State, key: int) -> Line:
        style = self.style
        if known.phase < phases.INCOME:
            tallies = [Tally(line, lookahead.NO_TRUST) for line in one_move_lines(self.legal)]
            return self.look_ahead.weigh(known, tallies, style.opening_samples, key, style.look_budget).line
        self.search.run(known)
        found = self.search.found
        lowest = found.line(0).value - style.margin
        lines = [found.line(rank) for rank in range(found.count) if found.line(rank).value >= lowest]
        # A slip is a poorer main action, never a contract left undone or a reward thrown away.
        if style.slip and known.depth == 0 and not known.main_action_done:
            return _with_slips(lines, style.slip, Generator(key))
        tallies = [Tally(line, lookahead.TRUST) for line in lines]
        return self.look_ahead.weigh(known, tallies, style.samples, key, style.look_budget).line

    def _keep_to(self, known: State, line: Line) -> None:
        self.plan = {situation(known): line.move[0]}
        if known.phase < phases.INCOME:
            return
        # The plan ends at a draw: what was drawn may call for another.
        state = known.copy()
        for at in range(1, line.length):
            turns.make(state, line.move[at - 1])
            if state.special_unseen != known.special_unseen:
                break
            self.plan[situation(state)] = line.move[at]


def _with_slips(lines: list[Line], slip: float, generator: Generator) -> Line:
    """The line that looks best to somebody who misjudges each by about `slip` points."""
    seen = [line.value + slip * generator.gumbel() for line in lines]
    return lines[seen.index(max(seen))]
