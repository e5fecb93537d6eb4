"""The master's search, opened up for the coach. It has a view alone, and a key fixes each sample."""

from collections.abc import Sequence

from marcopolo import view as views
from marcopolo.bots import guessing, ladder
from marcopolo.bots.opinions import Candidate, Estimate
from marcopolo.bots.search import turn
from marcopolo.bots.search.lines import Line, Lines
from marcopolo.bots.search.lookahead import LookAhead, Tally
from marcopolo.bots.search.turn import TurnSearch
from marcopolo.move import MOVES, Move
from marcopolo.record.errors import IllegalMove
from marcopolo.rules import chance, moves, turns
from marcopolo.rules.chance import Generator
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import kinds, phases, sizes, tasks
from marcopolo.view import View

LONGEST_TURN = 62


class Analyst:
    def __init__(self, view: View) -> None:
        self.known = views.state_of(view)
        self.viewer = view.seat - 1 if view.seat else sizes.NONE
        if self.viewer == sizes.NONE:
            raise ValueError("a spectator has no turn and no score")
        self.world = State(sizes.SEATS)
        self.judge = ladder.network_judge()
        self.look_ahead = LookAhead(self.judge)
        self.legal = Moves()

    def found(self, count: int, per_idea: int) -> list[Candidate]:
        """The `count` turns that look best at sight, best first; or every character or pair of goals."""
        self._check_decides()
        if self.known.phase < phases.INCOME:
            return [self._candidate(line_of([MOVES[self.legal.move[at]]])) for at in range(self.legal.count)]
        search = self._search(max(count, 1), max(per_idea, 1))
        search.run(self.known)
        return [self._candidate(search.found.line(rank)) for rank in range(search.found.count)]

    def given(self, sequence: Sequence[Move]) -> Candidate:
        """Somebody's moves up to the first roll or draw. The search closes a turn that they leave open."""
        self._check_decides()
        line = Line()
        state = self.known.copy()
        is_cut = False
        for move in sequence[:LONGEST_TURN]:
            number = int(move)
            turns.list_legal(state, self.legal)
            if not self.legal.holds(number):
                raise IllegalMove(f"'{move}' is not legal as move {line.length + 1} of this turn")
            line.add(number)
            if self.known.phase < phases.INCOME:
                return self._candidate(line)
            if moves.KIND[number] != kinds.END:
                turns.make(state, number)
            is_cut = self._is_cut(state, number)
            if is_cut or state.special_unseen != self.known.special_unseen:
                break
        if line.length == 0:
            raise ValueError("a turn needs at least one move")
        if is_cut:
            self.judge.prepare(self.known)
            self.judge.estimate(state)
            line.value = self.judge.aim()
            line.own = self.judge.own
            return self._candidate(line)
        search = self._search(1, 1)
        search.run(state)
        rest = search.found.line(0)
        line.value = rest.value
        line.own = rest.own
        for at in range(min(rest.length, LONGEST_TURN - line.length)):
            line.add(rest.move[at])
        return self._candidate(line)

    def look(self, candidate: Candidate | None, key: int) -> Estimate:
        """One sample of the viewer's next turn, after this one if any. A key fixes dice and secrets."""
        self.world.copy_from(self.known)
        guessing.guess_goals(self.world, Generator(key))
        tally = Tally(line_of(candidate.moves if candidate else ()), 0.0)
        self.look_ahead.sample(self.world, self.viewer, [tally], chance.mix(key, 0))
        return Estimate(tally.value, tally.own)

    def _search(self, lines: int, per_idea: int) -> TurnSearch:
        style = ladder.master_style(0)
        return TurnSearch(self.judge, Lines(lines, per_idea), style.width, style.is_quick, style.budget)

    def _check_decides(self) -> None:
        turns.list_legal(self.known, self.legal)
        if self.viewer != self.known.seat or self.legal.count == 0:
            raise ValueError("this view has no move to choose: ask for the view of the seat that decides")

    def _is_cut(self, state: State, move: int) -> bool:
        """Has the mover nothing more to decide for now?"""
        if moves.KIND[move] == kinds.END or state.top() == tasks.ROLL:
            return True
        return state.depth == 0 and state.phase != phases.TURN

    def _candidate(self, line: Line) -> Candidate:
        if self.known.phase < phases.INCOME:
            return Candidate((MOVES[line.move[0]],), None, line.move[0], line.move[0])
        state = self.known.copy()
        made = []
        has_ended = False
        for at in range(line.length):
            made.append(MOVES[line.move[at]])
            has_ended = moves.KIND[line.move[at]] == kinds.END
            if not has_ended:
                turns.make(state, line.move[at])
            if state.special_unseen != self.known.special_unseen:
                break
        line.name_idea()
        outcome = chance.mix(turn.fingerprint(state), has_ended)
        return Candidate(tuple(made), Estimate(line.value, line.own), line.idea, outcome)


def line_of(sequence: Sequence[Move]) -> Line:
    """The moves must be those of a candidate of the position that it is played on."""
    line = Line()
    for move in sequence[: LONGEST_TURN + 1]:
        line.add(int(move))
    return line
