"""Chooses a view's moves: a turn search, then a look-ahead or a person's slips, and a plan to keep to."""

from itertools import islice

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
from marcopolo.rules.terms import items, phases, places, sizes
from marcopolo.view import View

NO_MOVE = "this view has no move to choose: ask for the view of the seat that decides"
_MOST_PLANNED = 2000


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


def _whole_situation(state: State) -> int:
    """Also tells apart games in which only the rivals have done otherwise."""
    bits = situation(state)
    for seat in range(state.seats):
        player = state.player(seat)
        bits = chance.mix(bits, (player.posts * places.COUNT + player.figures[0]) * 64 + player.character)
        for item in range(items.PLAIN):
            bits = chance.mix(bits, player.has[item] & 0xFFFF)
        for at in range(player.dice_count):
            bits = chance.mix(bits, player.dice[at])
    for at in range(state.row_size):
        bits = chance.mix(bits, state.row[at] + 1)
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
        # The move for each situation along the lines chosen of late. One bot may be in several games.
        self.plans: dict[int, int] = {}

    def choose(self, view: View) -> Move:
        known = list_choices(view, self.legal)
        if self.legal.count == 1:
            return MOVES[self.legal.move[0]]
        now = _whole_situation(known)
        if now not in self.plans or not self.legal.holds(self.plans[now]):
            self._keep_to(known, self._think(known, chance.mix(self.key, situation(known))))
        return MOVES[self.plans[now]]

    def judged(self) -> int:
        return self.search.judged + self.look_ahead.judged()

    def _think(self, known: State, key: int) -> Line:
        style = self.style
        if known.phase < phases.INCOME:
            tallies = [Tally(line, lookahead.NO_TRUST) for line in one_move_lines(self.legal)]
            return self.look_ahead.by_next_turn(known, tallies, style.opening_samples, key, style.look_budget)
        self.search.run(known)
        found = self.search.found
        is_ending = style.samples > 0 and known.round == sizes.ROUNDS
        lowest = found.line(0).value - style.margin
        lines = []
        for rank in range(found.count):
            # At the end the only way to win may be a gamble that costs many points.
            if found.line(rank).value >= lowest or (is_ending and not found.line(rank).ends_turn()):
                lines.append(found.line(rank))
        if style.samples:
            # Each roll and draw makes it think again, and a turn of many must not take many times as long.
            is_main_choice = known.phase == phases.TURN and not known.main_action_done
            budget = style.look_budget // max(known.mover.rolls, 1 if is_main_choice else 4)
            tallies = [Tally(line, lookahead.LAST_TRUST if is_ending else lookahead.TRUST) for line in lines]
            return self.look_ahead.by_chance(known, tallies, style.samples, key, budget)
        if not style.slip:
            return self.look_ahead.by_known_dice(known, lines, style.look_budget)
        # A slip is a poorer main action, never a contract left undone or a reward thrown away.
        if known.depth == 0 and not known.main_action_done:
            return _with_slips(lines, style.slip, Generator(key))
        return found.line(0)

    def _keep_to(self, known: State, line: Line) -> None:
        for stale in list(islice(self.plans, max(len(self.plans) - _MOST_PLANNED, 0))):
            del self.plans[stale]
        self.plans[_whole_situation(known)] = line.move[0]
        if known.phase < phases.INCOME:
            return
        # The plan ends at a draw: what was drawn may call for another.
        state = known.copy()
        for at in range(1, line.length):
            turns.make(state, line.move[at - 1])
            if state.special_unseen != known.special_unseen:
                break
            self.plans[_whole_situation(state)] = line.move[at]


def _with_slips(lines: list[Line], slip: float, generator: Generator) -> Line:
    """The line that looks best to somebody who misjudges each by about `slip` points."""
    seen = [line.value + slip * generator.gumbel() for line in lines]
    return lines[seen.index(max(seen))]
