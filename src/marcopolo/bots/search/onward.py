"""Plays a position on, with a quick search for every seat. Every look ahead in the program is made here.

A glance is short and has no chance in it: one fixed guess at the secrets, and middling dice. A look is a
sample: it draws secrets and dice, and goes on through the next round. A far look goes on for a round more.

Much of a round has no roll in it, so one fixed way to play it would make the same blunder in every sample.
In the round where a look begins, each choice is therefore drawn from the few best lines. Where it can be
afforded, glances say which those are.
"""

from marcopolo.bots.evaluation import inputs
from marcopolo.bots.evaluation.judge import Judge
from marcopolo.bots.search import choosing, dice_luck, guessing, situations
from marcopolo.bots.search.diary import Diary
from marcopolo.bots.search.dice_luck import DiceLuck
from marcopolo.bots.search.lines import Line, Lines
from marcopolo.bots.search.tally import Tally
from marcopolo.bots.search.turn import TurnSearch
from marcopolo.rules import chance, moves, scoring, secrecy, turns
from marcopolo.rules.chance import Generator
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import kinds, phases, sizes, tasks

WHOLE_ROUND = 99  # turns
_MOST_SEARCHES = 8  # between the ends of two turns; only large handicaps need more
_MIDDLING_DICE = 3 + 6 * (2 + 6 * (4 + 6 * (1 + 6 * (3 + 6 * 2))))  # 4, 3, 5, 2, 4 and 3
_SHIFTS = [0, 3, 1, 4, 2, 5]  # in this order a few samples are already fair
_CLOSE_SHARE = 0.5  # of a round's score: its close, against its turns
_FINAL_SHARE = 0.8  # the same for the game's end, in a glance
_LATER_CLOSE_SHARE = 0.15  # the same for a round whose dice are sampled, where the close is the noisiest
_NEXT_ROUND_SHARE = 0.5
_TURNS_OF_NEXT_ROUND = [0, 0, 99, 6, 4]  # by players: all of a large table's would leave too few samples
# Of a far look's score, by round. A later round has less of the network's error in it, and more noise.
_FAR_SHARES = [0.15, 0.4, 0.45]
_IN_DOUBT = 2.2  # points behind at sight, within which a turn inside a look may be chosen
_SLIP = 0.4  # how far such a turn is misjudged, in points
_ENDGAME_DICE = 8  # with so few left in the game, every seat glances, and only the final scores count


def dice_left(state: State) -> int:
    count = 0
    for seat in range(state.seats):
        count += state.player(seat).dice_count
    return count


def is_endgame(state: State) -> bool:
    return state.round == sizes.ROUNDS and state.phase >= phases.TURN and dice_left(state) <= _ENDGAME_DICE


def bring_to_rest(state: State, seat: int) -> None:
    """Make it a position that the seat can judge, with nothing half done."""
    state.main_action_done = state.main_action_done and state.seat == seat
    state.pass_to(seat)
    state.depth = 0
    for at in range(state.row_size):
        if state.row[at] == sizes.NONE:  # somebody is picking
            state.row_size = min(state.row_size, at)
    state.phase = phases.TURN if state.mover.dice_count or state.phase >= phases.TURN else phases.INCOME


def one_move_lines(state: State, legal: Moves) -> list[Line]:
    turns.list_legal(state, legal)
    lines = []
    for at in range(legal.count):
        line = Line()
        line.add(legal.move[at])
        lines.append(line)
    return lines


class Onward:
    def __init__(self, judge: Judge, inner: "Onward | None" = None) -> None:
        """It takes looks only with an `inner` one, which makes the glances."""
        self.judge = judge
        self.inner = inner
        self.search = TurnSearch(judge, Lines(1, 1), 1, True, 600)
        self.options = self.search if inner is None else TurnSearch(judge, Lines(4, 2), 1, True, 600)
        self.weighed: dict[int, tuple[list[Line], int]] = {}  # by situation, with the work that it took
        self.luck = DiceLuck(judge)
        self.tally = Tally()
        self.diary: Diary | None = None
        self.world = State(sizes.SEATS)
        self.game = State(sizes.SEATS)
        self.resting = State(sizes.SEATS)
        self.legal = Moves()
        self.generator = Generator(0)
        self.viewer = 0
        self.dice = 0  # their key, or 0 for middling ones
        self.shift = 0
        self.searches = 0
        self.turns_left = 0
        # What the latest glance or look found.
        self.work = 0  # positions judged
        self.scores = [0.0] * 4  # by seat, with luck taken out
        self.doubt = 0.0  # the standard deviation of a lead, once this round is over
        self.plan = [0.0] * 20  # the viewer's chances, as `inputs` lists them

    def imagine(self, known: State, key: int) -> None:
        """Draw the secrets that the following glances and looks are played with."""
        self.world.copy_from(known)
        self.generator.key = key
        self.generator.drawn = 0
        guessing.guess_goals(self.world, self.generator)
        chance.deal_unseen(self.world, self.generator)

    def glance(self, line: Line, reach: int) -> None:
        """Play the mover's line, and on until `reach` turns have ended or the round closes."""
        self._begin(sizes.NONE, line, 0, reach)
        while self.tally.closed == 0:
            self._advance()
        share = _FINAL_SHARE if self.game.phase == phases.OVER else _CLOSE_SHARE
        for seat in range(self.game.seats):
            self.scores[seat] = self.tally.of_round(0, seat, share)

    def look(self, viewer: int, line: Line, key: int, nth: int) -> None:
        """Sample `nth` of a key's series. In each six of them, every die of every roll shows every face."""
        self.shift = _SHIFTS[nth % 6]
        self._begin(viewer, line, chance.mix(key, nth // 6) | 1, -1)
        game, tally = self.game, self.tally
        while tally.closed == 0:
            self._advance()
        self.turns_left = _TURNS_OF_NEXT_ROUND[game.seats]
        while tally.closed == 1 and game.phase != phases.OVER:
            self._advance()
        for seat in range(game.seats):
            sooner = self.scores[seat] = tally.of_round(
                0, seat, 1.0 if is_endgame(self.world) else _CLOSE_SHARE
            )
            if tally.closed == 2:
                self.scores[seat] += _NEXT_ROUND_SHARE * (
                    tally.of_round(1, seat, _LATER_CLOSE_SHARE) - sooner
                )

    def look_far(self, key: int, nth: int) -> None:
        """From the position itself, through this round and two more."""
        self.shift = _SHIFTS[nth % 6]
        self._begin(sizes.NONE, Line(), chance.mix(key, nth // 6) | 1, -1)
        game, tally = self.game, self.tally
        while tally.closed < 3 and game.phase != phases.OVER:
            self._advance()
        last = tally.closed - 1
        share = _FINAL_SHARE if game.phase == phases.OVER else _LATER_CLOSE_SHARE
        for seat in range(game.seats):
            latest = self.scores[seat] = tally.of_round(last, seat, share)
            for sooner in range(last):
                self.scores[seat] += _FAR_SHARES[sooner] * (
                    tally.of_round(sooner, seat, _LATER_CLOSE_SHARE) - latest
                )

    def judge_at_rest(self) -> None:
        """Each seat's score at sight, with the secrets that were drawn, and their mean doubt."""
        self.doubt = 0.0
        for seat in range(self.world.seats):
            self.resting.copy_from(self.world)
            bring_to_rest(self.resting, seat)
            self.judge.prepare(self.resting)
            self.judge.estimate(self.resting)
            self.scores[seat] = self.judge.own
            self.doubt += self.judge.doubt() / self.world.seats

    def play_out(self, line: Line, key: int, nth: int, diary: Diary) -> None:
        """To the end of the game, for the diary alone."""
        self.diary = diary
        self.shift = _SHIFTS[nth % 6]
        self._begin(sizes.NONE, line, chance.mix(key, nth // 6) | 1, -1)
        while self.game.phase != phases.OVER:
            self._advance()
        self.diary = None

    def weigh(self, known: State, lines: list[Line], reach: int, budget: int, trust: float) -> list[Line]:
        """Copies of the mover's lines, valued by a glance and for the share `trust` at sight.

        They are as many as `budget` positions pay for, and `work` is then for all of them.
        """
        weighed = choosing.copies(lines)
        work = 0
        if len(lines) > 1:
            self.imagine(known, 0)
            for at in range(len(lines)):
                if work > budget:
                    del weighed[at:]
                    break
                line = weighed[at]
                self.glance(line, reach)
                work += self.work
                line.value += (1 - trust) * (self.aim(known.seat) - line.value)
        self.work = work
        return weighed

    def aim(self, seat: int) -> float:
        rivals = 0.0
        for other in range(self.game.seats):
            if other != seat:
                rivals += self.scores[other]
        return self.scores[seat] - self.judge.rivalry * rivals / (self.game.seats - 1)

    def _begin(self, viewer: int, line: Line, dice: int, reach: int) -> None:
        self.game.copy_from(self.world)
        self.tally.clear()
        self.viewer = viewer
        self.dice = dice
        self.turns_left = reach
        self.searches = self.work = 0
        self._follow(line)

    def _advance(self) -> None:
        """One roll, choice or line."""
        game = self.game
        if game.top() == tasks.ROLL:
            self._roll()
        elif game.phase < phases.INCOME:
            self._follow(self._opening())
        elif self.world.round == 0 and self.tally.closed == 0 and game.phase == phases.TURN:
            self._close()  # the draft and the goals count as a round, which closes once there are dice
        elif game.phase == phases.TURN and self.searches >= _MOST_SEARCHES:
            # The first legal move is `end` where that is legal, and elsewhere leads to it.
            turns.list_legal(game, self.legal)
            self._play(self.legal.move[0])
        else:
            self.searches += game.phase == phases.TURN
            self._follow(self._drawn_turn() if self._is_in_first_round() else self._quick_turn())

    def _roll(self) -> None:
        game = self.game
        faces = dice_luck.shifted(chance.faces(game, self.dice), self.shift) if self.dice else _MIDDLING_DICE
        if self.diary is None:
            self.luck.measure(game, faces)
            self.work += 6
            for seat in range(game.seats):
                self.tally.luck[seat] += self.luck.own if seat == game.seat else self.luck.rivals
        turns.roll(game, faces)

    def _opening(self) -> Line:
        lines = one_move_lines(self.game, self.legal)
        if self.inner is None:
            return lines[0]
        lines = self.inner.weigh(secrecy.known_state(self.game, self.game.seat), lines, 1, 2000, 0.0)
        self.work += self.inner.work
        return choosing.best_of(lines, 0.0, self.generator)

    def _is_in_first_round(self) -> bool:
        """Of a look or a far look."""
        if self.inner is None or self.diary is not None:
            return False
        return self.tally.closed == 0 and self.game.phase == phases.TURN

    def _quick_turn(self) -> Line:
        judged = self.search.judged
        self.search.run(self.game)
        self.work += self.search.judged - judged
        return self.search.found.line(0)

    def _drawn_turn(self) -> Line:
        """Its lines depend only on what the mover knows, so samples that meet here can share them."""
        game = self.game
        situation = situations.whole_situation(game)
        if situation not in self.weighed:
            assert self.inner is not None
            work = -self.options.judged
            self.options.run(game)
            work += self.options.judged
            lines = self.options.found.within(_IN_DOUBT)
            if game.seats == 2 or is_endgame(game):
                reach = WHOLE_ROUND if is_endgame(game) else game.seats + 1
                lines = self.inner.weigh(secrecy.known_state(game, game.seat), lines, reach, 2000, 0.0)
                work += self.inner.work
            self.weighed[situation] = choosing.copies(lines), work
        lines, work = self.weighed[situation]
        self.work += 3 * work // 4  # some are met again, and the count must not depend on which
        return choosing.best_of(lines, 0.0 if is_endgame(game) else _SLIP, self.generator)

    def _follow(self, line: Line) -> None:
        game = self.game
        unseen = game.special_unseen
        for at in range(line.length):
            if game.special_unseen != unseen:
                return  # what was drawn may call for other moves
            if moves.KIND[line.move[at]] == kinds.END and self.diary is None:
                self.tally.note_turn(game.seat, line.own)
            self._play(line.move[at])

    def _play(self, move: int) -> None:
        game = self.game
        if moves.KIND[move] == kinds.END:
            self.searches = 0
            self.turns_left -= 1
            if self.turns_left == 0 or dice_left(game) == 0:
                self._close()
        if self.diary is None:
            turns.play(game, move)
        else:
            self.diary.play(game, move)

    def _close(self) -> None:
        """Each seat judges the position for itself."""
        if self.diary is not None:
            self.tally.closed = 1
            return
        game, judge, tally = self.game, self.judge, self.tally
        is_over = game.round == sizes.ROUNDS and dice_left(game) == 0
        self.resting.copy_from(game)
        self.resting.main_action_done = False
        doubt = 0.0
        for seat in range(game.seats):
            self.resting.pass_to(seat)
            judge.prepare(self.resting)
            if is_over:
                tally.note_close(seat, scoring.total(game, seat))
            else:
                judge.estimate(self.resting)
                tally.note_close(seat, judge.own)
                if tally.closed == 0:
                    doubt += judge.doubt() / game.seats
            if seat == self.viewer and (tally.closed or is_over):
                for output in range(inputs.DOUBT_OUTPUT):
                    self.plan[output] = judge.forecast(self.resting, output, is_over)
        if tally.closed == 0:
            self.doubt = doubt
        self.work += game.seats
        tally.closed += 1
