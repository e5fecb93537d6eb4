"""Questions about one view that need the kernel's state. `Search` asks them, and weighs the answers."""

from collections.abc import Sequence

from marcopolo import _naming
from marcopolo import view as views
from marcopolo.bots.evaluation import inputs
from marcopolo.bots.evaluation.judge import Judge
from marcopolo.bots.search import chances, onward, turn
from marcopolo.bots.search.diary import Diary
from marcopolo.bots.search.lines import Line, Lines
from marcopolo.bots.search.onward import Onward
from marcopolo.bots.search.opinions import Candidate, Estimate, Expectation, Look, Playout, Sequel
from marcopolo.bots.search.turn import TurnSearch
from marcopolo.game import COMPILED
from marcopolo.move import MOVES, Move
from marcopolo.record.errors import IllegalMove
from marcopolo.rules import chance, moves, scoring, turns
from marcopolo.rules.entries import Entry
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import kinds, phases, sizes, tasks
from marcopolo.view import View

NO_MOVE = "this view has no move to choose: ask for the view of the seat that decides"
LONGEST_TURN = 62
_WIDTH, _BUDGET = (8, 20_000) if COMPILED else (3, 2_000)  # of the turn search


class Analyst:
    def __init__(self, view: View, judge: Judge) -> None:
        self.known = views.state_of(view)
        self.viewer = view.seat - 1 if view.seat else sizes.NONE
        self.judge = judge
        self.glancing = Onward(judge)
        self.looking = Onward(judge, self.glancing)
        self.legal = Moves()

    def found(self, count: int, per_idea: int) -> list[Candidate]:
        """The `count` turns that look best at sight, or every character or pair of goals; best first."""
        self._check_decides()
        if self.known.phase < phases.INCOME:
            openings = [self._opening(line) for line in onward.one_move_lines(self.known, self.legal)]
            return sorted(openings, key=_at_sight, reverse=True)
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
                return self._opening(line)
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

    def glance(self, candidate: Candidate | None, is_short: bool) -> Look:
        """After this turn if one is given: to the round's end, or only to the end of a turn."""
        self.glancing.imagine(self.known, 0)
        self.glancing.glance(line_of(candidate), 1 if is_short else onward.WHOLE_ROUND)
        return self._seen(self.glancing)

    def look(self, candidate: Candidate | None, key: int, nth: int) -> Look:
        """Sample `nth` of a key's series, which has the same dice and secrets after any turn."""
        self._draw_secrets(key, nth)
        self.looking.look(self.viewer, line_of(candidate), key, nth)
        return self._seen(self.looking)

    def look_far(self, key: int, nth: int) -> Expectation:
        """From the position itself, with the secrets and dice of `look`."""
        self._draw_secrets(key, nth)
        self.looking.look_far(key, nth)
        return self._expectation(self.looking.work)

    def judge_at_rest(self, key: int, nth: int) -> Expectation:
        """How each seat judges the position at sight, with the secrets of that sample."""
        self._draw_secrets(key, nth)
        self.looking.judge_at_rest()
        return self._expectation(self.known.seats)

    def noted_look(self, candidate: Candidate | None, key: int, nth: int) -> tuple[Look, Sequel]:
        """`look`, with what happened in it. Plain Python can afford only a glance."""
        ahead = self.looking if COMPILED else self.glancing
        journal: list[Entry] = []
        ahead.game.journal = journal
        try:
            seen = self.look(candidate, key, nth) if COMPILED else self.glance(candidate, False)
        finally:
            ahead.game.journal = None
        moves_first = len(candidate.moves) if candidate else 0
        return seen, Sequel(journal, moves_first, _naming.score_sheets(ahead.game), ahead.game.copy())

    def played_on(self, sequel: Sequel, last_round: int) -> Sequel:
        """To the end of that round, if the sample stops within it."""
        ahead = self.glancing
        ahead.world.copy_from(sequel.end)
        if not COMPILED or ahead.world.round > last_round or ahead.world.phase == phases.OVER:
            return sequel
        journal = list(sequel.journal)
        ahead.game.journal = journal
        try:
            ahead.glance(Line(), onward.WHOLE_ROUND)
        finally:
            ahead.game.journal = None
        return Sequel(journal, sequel.moves_first, _naming.score_sheets(ahead.game), ahead.game.copy())

    def play_out(self, candidate: Candidate | None, key: int, nth: int) -> Playout:
        if self.viewer == sizes.NONE:
            raise ValueError("a spectator has no plan")
        diary = Diary(self.viewer)
        self._draw_secrets(key, nth)
        self.looking.play_out(line_of(candidate), key, nth, diary)
        end = self.looking.game
        return Playout(diary.deeds, scoring.total(end, self.viewer), end.player(self.viewer).completed)

    def luck_of_roll(self, faces: Sequence[int]) -> float:
        """For the player whose roll is waiting, in points."""
        if self.known.top() != tasks.ROLL or self.viewer != self.known.seat:
            raise ValueError("no roll of the viewer's is waiting")
        digits = 0
        for face in reversed(faces[:6]):
            digits = 6 * digits + (face - 1) % 6
        self.glancing.luck.measure(self.known, digits)
        return self.glancing.luck.own

    def at_rest(self) -> float:
        """The viewer's expected score at sight, with nothing of their own half done."""
        if self.viewer == sizes.NONE or self.known.round == 0:
            raise ValueError("only a player has a score, and only once the game has begun")
        state = self.known.copy()
        onward.bring_to_rest(state, self.viewer)
        self.judge.prepare(state)
        self.judge.estimate(state)
        return self.judge.own

    def is_endgame(self) -> bool:
        return onward.is_endgame(self.known)

    def thoughts_a_turn(self) -> int:
        """Each roll and draw makes a player think again, which must not make the turn much longer."""
        is_main_choice = self.known.phase < phases.INCOME or (
            self.known.phase == phases.TURN and not self.known.main_action_done
        )
        return max(self.known.mover.rolls, 1 if is_main_choice else 4)

    def _draw_secrets(self, key: int, nth: int) -> None:
        """Those of sample `nth`, whatever is then asked of it."""
        self.looking.imagine(self.known, chance.mix(chance.mix(key, 0), nth))

    def _expectation(self, work: int) -> Expectation:
        scores = [self.looking.scores[seat] for seat in range(self.known.seats)]
        return Expectation(scores, self.looking.doubt, work)

    def _seen(self, ahead: Onward) -> Look:
        seats = self.known.seats
        viewer = max(self.viewer, 0)
        scores = [ahead.scores[seat] for seat in range(seats)]
        results = list(scores)
        if self.known.round < sizes.ROUNDS:
            width = chances.width_of_doubt(ahead.doubt, seats)
        elif not onward.is_endgame(self.known):
            dice = onward.dice_left(self.known) if self.known.phase >= phases.TURN else 5 * seats
            width = chances.width_in_last_round(dice, seats)
        else:
            # So near the end a roll's luck is the very result, and camels break a tie.
            width = chances.width_in_endgame(onward.dice_left(self.known), seats)
            for seat in range(seats):
                camels = scoring.tie_break(ahead.game.player(seat))
                results[seat] += ahead.tally.luck[seat] + 0.8 * camels / (camels + 2.0)
        wins = chances.of_scores(results, width)
        slope = wins[viewer] * (1 - wins[viewer]) / width
        return Look(
            ahead.aim(viewer),
            scores,
            wins,
            slope,
            [ahead.plan[at] for at in range(inputs.DOUBT_OUTPUT)],
            ahead.work,
            self._ending(ahead),
        )

    def _ending(self, ahead: Onward) -> Estimate | None:
        if self.known.round < sizes.ROUNDS or ahead.game.phase != phases.OVER:
            return None
        finals = [ahead.tally.of_round(0, seat, 1.0) for seat in range(self.known.seats)]
        own = finals.pop(max(self.viewer, 0))
        return Estimate(own - self.judge.rivalry * sum(finals) / len(finals), own)

    def _search(self, lines: int, per_idea: int) -> TurnSearch:
        return TurnSearch(self.judge, Lines(lines, per_idea), _WIDTH, not COMPILED, _BUDGET)

    def _check_decides(self) -> None:
        turns.list_legal(self.known, self.legal)
        if self.viewer != self.known.seat or self.legal.count == 0:
            raise ValueError(NO_MOVE)

    def _is_cut(self, state: State, move: int) -> bool:
        """Has the mover nothing more to decide for now?"""
        if moves.KIND[move] == kinds.END or state.top() == tasks.ROLL:
            return True
        return state.depth == 0 and state.phase != phases.TURN

    def _opening(self, line: Line) -> Candidate:
        """A character or a pair of goals is only worth something once there are dice."""
        self.glancing.imagine(self.known, 0)
        self.glancing.glance(line, 1)
        at_sight = Estimate(self.glancing.aim(self.viewer), self.glancing.scores[self.viewer])
        return Candidate((MOVES[line.move[0]],), at_sight, line.move[0], line.move[0])

    def _candidate(self, line: Line) -> Candidate:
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


def _at_sight(candidate: Candidate) -> float:
    return candidate.at_sight.value


def line_of(candidate: Candidate | None) -> Line:
    """It must be a candidate of the position that it is played on."""
    line = Line()
    if candidate is not None:
        for move in candidate.moves[: LONGEST_TURN + 1]:
            line.add(int(move))
        line.own = candidate.at_sight.score
    return line
