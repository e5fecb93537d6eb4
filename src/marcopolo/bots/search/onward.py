"""Plays a position on, with a quick search for every seat, and notes what each seat expects on the way."""

from marcopolo.bots.evaluation.judge import Judge
from marcopolo.bots.search.lines import Line, Lines
from marcopolo.bots.search.turn import TurnSearch
from marcopolo.rules import chance, moves, scoring, turns
from marcopolo.rules.chance import Generator
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import items, kinds, phases, sizes, tasks

_MOST_SEARCHES = 8  # between the ends of two turns; only large handicaps need more
_MIDDLING_FACE = 3  # a 4
# One estimate errs in its own way, so a score is a blend of those made in this round and at the next's start.
_LATER_SHARE = 0.5
_FINAL_SHARE = 0.8


class Onward:
    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.search = TurnSearch(judge, Lines(1, 1), 1, True, 600)
        self.game = State(sizes.SEATS)
        self.legal = Moves()
        self.generator = Generator(0)
        self.dice = 0  # their key, or 0 for middling ones
        self.seat = 0
        self.round = 0
        self.searches = 0
        self.value = self.own = self.rivals = 0.0  # as the seat last judged them
        # For each seat:
        self.turns = [0] * 4  # ended in this round
        self.sums = [0.0] * 4  # of what it then expected, later turns counting more
        self.scores = [0.0] * 4

    def begin(self, world: State, seat: int, line: Line, dice: int, face: int) -> None:
        """Play the seat's line. If it ends in the roll of one die, that shows `face`, unless it is NONE."""
        game = self.game
        game.copy_from(world)
        self.dice = dice
        self.seat = seat
        self.round = world.round
        self.searches = 0
        for other in range(sizes.SEATS):
            self.turns[other] = 0
            self.sums[other] = 0.0
        self._follow(line)
        if face != sizes.NONE and game.phase == phases.TURN and game.top() == tasks.ROLL:
            turns.roll(game, face)

    def to_next_turn(self, has_ended: bool) -> None:
        """Until the seat has searched its next turn, or with `has_ended`, any turn."""
        game = self.game
        while game.phase != phases.OVER:
            has_ended = has_ended or self.turns[self.seat] > 0 or game.round > self.round
            is_next_turn = has_ended and game.seat == self.seat and game.phase == phases.TURN
            if self._advance() and is_next_turn:
                return
        self.judge.count(game, self.seat)
        self.value = self.judge.aim()
        self.own = self.judge.own

    def once_around(self) -> None:
        """Until every seat with dice has had one more turn. No round begins, so no hand is rolled."""
        game = self.game
        while game.phase == phases.TURN and game.round == self.round:
            if self.turns[game.seat] > (game.seat == self.seat):
                return
            if game.row[0] == sizes.UNSEEN:  # laid from the special pile, which nobody may guess at here
                game.row_size = 0
            self._advance()

    def to_next_round(self) -> None:
        """Until each seat has searched a turn of the next round, or to the end; and set `scores`.

        All lines thus meet the same dice, whose luck then falls out of a comparison.
        """
        game = self.game
        waiting = (1 << game.seats) - 1
        while waiting and game.phase != phases.OVER:
            seat = game.seat
            is_later = game.round > self.round and game.phase == phases.TURN
            if is_later and waiting >> seat & 1 and game.top() != tasks.ROLL:
                waiting &= ~(1 << seat)
                self._advance()
                self.scores[seat] = self.search.found.line(0).own
            else:
                self._advance()
        for seat in range(game.seats):
            share = _LATER_SHARE
            if game.phase == phases.OVER:
                share = _FINAL_SHARE
                camels = game.player(seat).has[items.CAMEL]  # they break a tie
                self.scores[seat] = scoring.total(game, seat) + 0.5 * camels / (camels + 4.0)
            if self.turns[seat]:
                self.scores[seat] = share * self.scores[seat] + (1 - share) * self.expected(seat)

    def expected(self, seat: int) -> float:
        """By a seat that has ended a turn in this round."""
        return 2 * self.sums[seat] / (self.turns[seat] * (self.turns[seat] + 1))

    def _advance(self) -> bool:
        """One roll, choice or line. True if it was searched for."""
        game = self.game
        if game.top() == tasks.ROLL:
            turns.roll(game, chance.faces(game, self.dice) if self.dice else _MIDDLING_FACE)
            return False
        if game.phase < phases.INCOME:
            turns.list_legal(game, self.legal)
            turns.play(game, self.legal.move[self.generator.below(self.legal.count)])
            return False
        self.search.run(game)
        self.searches += game.phase == phases.TURN
        line = self.search.found.line(0)
        if self.searches <= _MOST_SEARCHES:
            self._follow(line)
            return True
        # The first legal move is `end` where that is legal, and elsewhere leads to it.
        self._note(line)
        seat = game.seat
        while game.phase == phases.TURN and game.top() != tasks.ROLL:
            turns.list_legal(game, self.legal)
            move = self.legal.move[0]
            turns.play(game, move)
            if moves.KIND[move] == kinds.END:
                self._note_end(seat, line)
                break
        return True

    def _follow(self, line: Line) -> None:
        seat = self.game.seat
        is_this_round = self.game.round == self.round
        self._note(line)
        if line.follow(self.game) and line.ends_turn():
            self.searches = 0
            if is_this_round:
                self._note_end(seat, line)

    def _note(self, line: Line) -> None:
        if self.game.seat == self.seat:
            self.value = line.value
            self.own = line.own
            self.rivals = line.rivals

    def _note_end(self, seat: int, line: Line) -> None:
        self.searches = 0
        self.turns[seat] += 1
        self.sums[seat] += self.turns[seat] * line.own
