"""The look-ahead: lines are played on through the rivals' turns, and compared by where they lead."""

from math import exp

from marcopolo.bots import guessing
from marcopolo.bots.evaluation.judge import Judge
from marcopolo.bots.search.lines import Line
from marcopolo.bots.search.onward import Onward
from marcopolo.rules import chance
from marcopolo.rules.chance import Generator
from marcopolo.rules.state import State
from marcopolo.rules.terms import phases, sizes

TRUST = 1.0  # a line's own value counts as this many samples
LAST_TRUST = 0.25  # in the last round, whose samples are played to the very end
NO_TRUST = 1e-9  # for `choose` and `keep`, which have no value of their own
_POINT = 0.003  # in chance of winning: what is left to play for once the game is decided
# The lead that makes winning e times likelier than losing, at the start of the round after this one.
_DOUBT = [8.5, 7.5, 6.5, 5.0, 3.5, 1.2]
_DOUBT_A_DIE = 0.3  # still to place in the last round
_FACES = [2, 3, 0, 5, 1, 4]  # so that few samples of a die are already fair
_RIVALS_WORD = 0.7  # how far a rival's own estimate of its score counts, against the mover's


class Tally:
    """A line's results so far."""

    def __init__(self, line: Line, trust: float) -> None:
        self.line = line
        self.weight = self.trust = trust
        self.value = trust * self.line.value
        self.own = trust * self.line.own
        self.chance = 0.0
        self.slope = 0.0  # of the chance, by the point

    def add(self, value: float, own: float) -> None:
        self.weight += 1
        self.value += value
        self.own += own

    def worth(self, slope: float) -> float:
        """In points, where one of them buys `slope` of the chance of winning."""
        at_sight = self.trust * self.line.value
        return (self.chance + _POINT * self.value + slope * at_sight) / (slope + _POINT) / self.weight


class LookAhead:
    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.onward = Onward(judge)
        self.world = State(sizes.SEATS)
        self.generator = Generator(0)

    def judged(self) -> int:
        return self.onward.search.judged

    def sample(self, known: State, seat: int, tallies: list[Tally], key: int) -> None:
        """One more result for each line, at the seat's next turn, all with the same secrets and dice."""
        self._imagine(known, key)
        for tally in tallies:
            self._begin(seat, tally.line, key, sizes.NONE)
            self.onward.to_next_turn(tally.line.length == 0 or known.phase != phases.TURN)
            tally.add(self.onward.value, self.onward.own)

    def by_next_turn(self, known: State, tallies: list[Tally], samples: int, key: int, budget: int) -> Line:
        """The best line in points. Samples stop once `budget` positions are judged."""
        limit = self.judged() + budget
        for done in range(1, samples + 1):
            if len(tallies) == 1 or self.judged() > limit:
                break
            self.sample(known, known.seat, tallies, chance.mix(key, done))
            tallies = _in_doubt(tallies, done, 0.0)
        return _best(tallies, 0.0).line

    def by_known_dice(self, known: State, lines: list[Line], budget: int) -> Line:
        """The best line once the table has gone round, with nothing drawn and no secret guessed."""
        best = lines[0]
        if len(lines) == 1 or not best.ends_turn():
            return best
        onward = self.onward
        limit = self.judged() + budget
        highest = -1e9
        for line in lines:
            if not line.ends_turn() or self.judged() > limit:
                continue
            onward.begin(known, known.seat, line, 0, sizes.NONE)
            onward.once_around()
            rivals = 0.0
            for seat in range(known.seats):
                if seat != known.seat:
                    word = _RIVALS_WORD if onward.turns[seat] else 0.0
                    rivals += (1 - word) * onward.rivals + word * onward.sums[seat]
            value = onward.expected(known.seat) - self.judge.rivalry * rivals / (known.seats - 1)
            if value > highest:
                highest = value
                best = line
        return best

    def by_chance(self, known: State, tallies: list[Tally], samples: int, key: int, budget: int) -> Line:
        """The line likeliest to win. Samples go to those in doubt, until `budget` positions are judged."""
        limit = self.judged() + budget
        slope = 0.0
        for done in range(1, samples + 1):
            if len(tallies) == 1 or self.judged() > limit:
                break
            self._imagine(known, chance.mix(key, done))
            for rank, tally in enumerate(tallies):
                self._begin(known.seat, tally.line, chance.mix(key, done), _FACES[(done - 1) % 6])
                self.onward.to_next_round()
                self._add_chance(known, tally)
                # Where even one sample of each is too dear, the lines that looked worst are given up.
                if done == 1 and self.judged() > limit:
                    tallies = tallies[: rank + 1]
                    break
            slope = 0.0
            for tally in tallies:
                slope += tally.slope / done / len(tallies)
            if known.round < sizes.ROUNDS or done >= 6:  # a last gamble may need its 6
                tallies = _in_doubt(tallies, done, slope)
        return _best(tallies, slope).line

    def _imagine(self, known: State, key: int) -> None:
        self.world.copy_from(known)
        self.generator.key = key
        self.generator.drawn = 0
        guessing.guess_goals(self.world, self.generator)
        chance.deal_unseen(self.world, self.generator)

    def _begin(self, seat: int, line: Line, key: int, face: int) -> None:
        self.onward.generator.key = chance.mix(key, 0)
        self.onward.generator.drawn = 0
        self.onward.begin(self.world, seat, line, self.onward.generator.bits() | 1, face)

    def _add_chance(self, known: State, tally: Tally) -> None:
        own = self.onward.scores[known.seat]
        doubt = _DOUBT[known.round]
        odds_against = rivals = 0.0
        if known.round == sizes.ROUNDS:
            for seat in range(known.seats):
                doubt += _DOUBT_A_DIE * known.player(seat).dice_count / known.seats
        for seat in range(known.seats):
            if seat != known.seat:
                rivals += self.onward.scores[seat] / (known.seats - 1)
                odds_against += exp(min((self.onward.scores[seat] - own) / doubt, 50.0))
        won = 1 / (1 + odds_against)
        tally.add(own - self.judge.rivalry * rivals, own)
        tally.chance += won
        tally.slope += won * (1 - won) / doubt


def _best(tallies: list[Tally], slope: float) -> Tally:
    best = tallies[0]
    for tally in tallies:
        if tally.worth(slope) > best.worth(slope):
            best = tally
    return best


def _in_doubt(tallies: list[Tally], samples: int, slope: float) -> list[Tally]:
    """Those within about one and a half standard errors of the best."""
    if samples < 2:
        return tallies
    lowest = _best(tallies, slope).worth(slope) - 2.2 / samples**0.5
    return [tally for tally in tallies if tally.worth(slope) >= lowest]
