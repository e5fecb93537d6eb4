"""The look-ahead: lines are played on, with sampled secrets and dice, to the player's next turn."""

from marcopolo.bots.evaluation.judge import Judge
from marcopolo.bots.search.lines import Line, Lines
from marcopolo.bots.search.turn import TurnSearch
from marcopolo.rules import chance, moves, turns
from marcopolo.rules.chance import Generator
from marcopolo.rules.state import Moves, State
from marcopolo.rules.terms import kinds, phases, sizes, tasks

TRUST = 2.0  # a line's own value counts as this many samples
NO_TRUST = 1e-9  # for `choose` and `keep`, which have no value of their own
_MOST_SEARCHES = 24  # in one sample; only large handicaps need more


class Tally:
    """A line's results so far."""

    def __init__(self, line: Line, trust: float) -> None:
        self.line = line
        self.weight = trust
        self.value = trust * self.line.value
        self.own = trust * self.line.own

    def add(self, value: float, own: float) -> None:
        self.weight += 1
        self.value += value
        self.own += own

    def mean(self) -> float:
        return self.value / self.weight


class LookAhead:
    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.search = TurnSearch(judge, Lines(1, 1), 1, True, 600)
        self.world = State(sizes.SEATS)
        self.game = State(sizes.SEATS)
        self.legal = Moves()
        self.generator = Generator(0)
        self.value = 0.0
        self.own = 0.0

    def sample(self, known: State, seat: int, tallies: list[Tally], key: int) -> None:
        """One more result for each line, all with the same secrets and dice."""
        self.world.copy_from(known)
        self.generator.key = key
        self.generator.drawn = 0
        chance.deal_unseen(self.world, self.generator)
        dice = self.generator.bits()
        drawn = self.generator.drawn
        for tally in tallies:
            self.generator.drawn = drawn
            self.game.copy_from(self.world)
            line = tally.line
            has_ended = line.follow(self.game) and _ends_turn(line)
            self._play_on(seat, has_ended or line.length == 0 or known.phase != phases.TURN, dice)
            tally.add(self.value, self.own)

    def _play_on(self, seat: int, has_ended: bool, dice: int) -> None:
        game = self.game
        searches = 0
        while game.phase != phases.OVER:
            if game.top() == tasks.ROLL:
                turns.roll(game, chance.faces(game, dice))
            elif game.phase < phases.INCOME:
                turns.list_legal(game, self.legal)
                turns.play(game, self.legal.move[self.generator.below(self.legal.count)])
            else:
                self.search.run(game)
                searches += 1
                line = self.search.found.line(0)
                if game.seat == seat:
                    self.value = line.value
                    self.own = line.own
                    if (has_ended and game.phase == phases.TURN) or searches > _MOST_SEARCHES:
                        return
                    has_ended = (line.follow(game) and _ends_turn(line)) or has_ended
                elif searches > _MOST_SEARCHES:
                    _cut_short(game, self.legal)
                else:
                    line.follow(game)
        self.judge.count(game, seat)
        self.value = self.judge.aim()
        self.own = self.judge.own

    def weigh(self, known: State, tallies: list[Tally], samples: int, key: int, budget: int) -> Tally:
        """The best line. Samples go to those still in doubt, and stop once `budget` positions are judged."""
        limit = self.search.judged + budget
        for done in range(1, samples + 1):
            if len(tallies) == 1 or self.search.judged > limit:
                break
            for rank in range(len(tallies)):
                self.sample(known, known.seat, [tallies[rank]], chance.mix(key, done))
                # Where even one sample of each is too dear, the lines that looked worst are given up.
                if done == 1 and self.search.judged > limit + budget:
                    tallies = tallies[: rank + 1]
                    break
            tallies = _in_doubt(tallies, done)
        return _best(tallies)


def _ends_turn(line: Line) -> bool:
    return line.length > 0 and moves.KIND[line.move[line.length - 1]] == kinds.END


def _cut_short(game: State, legal: Moves) -> None:
    """A rival's move with no search. The first is `end` where that is legal, and elsewhere leads to it."""
    turns.list_legal(game, legal)
    turns.play(game, legal.move[0])


def _best(tallies: list[Tally]) -> Tally:
    best = tallies[0]
    for tally in tallies:
        if tally.mean() > best.mean():
            best = tally
    return best


def _in_doubt(tallies: list[Tally], samples: int) -> list[Tally]:
    """Those within about one and a half standard errors of the best."""
    if samples < 2:
        return tallies
    lowest = _best(tallies).mean() - 2.2 / samples**0.5
    return [tally for tally in tallies if tally.mean() >= lowest]
