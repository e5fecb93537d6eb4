"""The master's opinions, for the coach. They come from a view alone, and a seed fixes them."""

from collections.abc import Iterable, Sequence

from marcopolo import _seeds
from marcopolo import view as views
from marcopolo.bots import ladder
from marcopolo.bots.opinions import Outlook, Plan
from marcopolo.bots.search import lookahead, planner
from marcopolo.bots.search.lines import Line, Lines
from marcopolo.bots.search.lookahead import LookAhead, Tally
from marcopolo.bots.search.turn import TurnSearch
from marcopolo.game import COMPILED
from marcopolo.move import MOVES, Move
from marcopolo.record.errors import IllegalMove
from marcopolo.rules import chance, moves, turns
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import kinds, phases, sizes, tasks
from marcopolo.view import View

__all__ = ["Outlook", "Plan", "best_plans", "outlook"]

_OUTLOOK_SAMPLES = 6 if COMPILED else 1
_LONGEST_GIVEN = 62


def best_plans(
    view: View, *, count: int = 3, samples: int = 0, seed: int = 0, also: Iterable[Sequence[Move | str]] = ()
) -> list[Plan]:
    """The best `count` plans, with different main actions, and those of `also`: best first.

    A plan is the rest of the viewer's turn, up to `end` or the first roll or draw.
    """
    analyst = Analyst(count)
    known = planner.list_choices(view, analyst.legal)
    is_opening = known.phase < phases.INCOME
    found = analyst.found(known) if count else []
    given = [analyst.given(known, sequence) for sequence in also]
    tallies = [Tally(line, lookahead.NO_TRUST if is_opening else lookahead.TRUST) for line in found + given]
    key = _seeds.key_of(seed, _seeds.BOT)
    for sample in range(max(samples, _OUTLOOK_SAMPLES) if is_opening else samples):
        analyst.look_ahead.sample(known, known.seat, tallies, chance.mix(key, sample))
    plans = [_as_plan(known, tally) for tally in tallies]
    by_moves = {plan.moves: plan for plan in _best_first(plans[: len(found)])[:count] + plans[len(found) :]}
    return _best_first(by_moves.values())


def outlook(view: View) -> Outlook:
    """What the viewer may expect from any position."""
    known = views.state_of(view)
    if view._viewer == sizes.NONE:
        raise ValueError("a spectator has no outlook")
    analyst = Analyst(1)
    if view._viewer == known.seat and known.phase == phases.TURN and known.top() != tasks.ROLL:
        analyst.search.run(known)
        best = analyst.search.found.line(0)
        return Outlook(best.value, best.own)
    tally = Tally(Line(), 0.0)
    for sample in range(_OUTLOOK_SAMPLES):
        analyst.look_ahead.sample(known, view._viewer, [tally], chance.mix(0, sample))
    return Outlook(tally.mean(), tally.own / tally.weight)


class Analyst:
    def __init__(self, count: int) -> None:
        judge = ladder.network_judge()
        style = ladder.master_style(0)
        self.search = TurnSearch(
            judge, Lines(min(max(count, 1), 20) + 2, 1), style.width, style.is_quick, style.budget
        )
        self.rest = TurnSearch(judge, Lines(1, 1), style.width, style.is_quick, style.budget)
        self.look_ahead = LookAhead(judge)
        self.legal = Moves()

    def found(self, known: State) -> list[Line]:
        if known.phase < phases.INCOME:
            return planner.one_move_lines(self.legal)
        self.search.run(known)
        return [self.search.found.line(rank) for rank in range(self.search.found.count)]

    def given(self, known: State, sequence: Sequence[Move | str]) -> Line:
        """Somebody's moves up to the first roll or draw. The search closes a turn that they leave open."""
        line = Line()
        state = known.copy()
        for text in sequence:
            move = int(text if isinstance(text, Move) else Move.parse(text))
            turns.list_legal(state, self.legal)
            if not self.legal.holds(move):
                raise IllegalMove(f"'{text}' is not legal at this point of the plan")
            line.add(move)
            if known.phase < phases.INCOME:
                return line
            if moves.KIND[move] == kinds.END:
                return self._judged(known, state, line)
            turns.make(state, move)
            if state.top() == tasks.ROLL or (state.depth == 0 and state.phase != phases.TURN):
                return self._judged(known, state, line)
            if state.special_unseen != known.special_unseen or line.length == _LONGEST_GIVEN:
                break
        if known.phase < phases.INCOME:
            raise ValueError("a plan needs a move")
        self.rest.run(state)
        rest = self.rest.found.line(0)
        line.value = rest.value
        line.own = rest.own
        if line.length + rest.length <= _LONGEST_GIVEN:
            for at in range(rest.length):
                line.add(rest.move[at])
        return line

    def _judged(self, known: State, state: State, line: Line) -> Line:
        judge = self.rest.judge
        judge.prepare(known)
        judge.estimate(state)
        line.value = judge.aim()
        line.own = judge.own
        return line


def _as_plan(known: State, tally: Tally) -> Plan:
    line = tally.line
    state = known.copy()
    length = 1
    while length < line.length:
        turns.make(state, line.move[length - 1])
        if state.special_unseen != known.special_unseen:
            break
        length += 1
    return Plan(tuple([MOVES[line.move[at]] for at in range(length)]), tally.mean(), tally.own / tally.weight)


def _best_first(plans: Iterable[Plan]) -> list[Plan]:
    return sorted(plans, key=lambda plan: -plan.value)
