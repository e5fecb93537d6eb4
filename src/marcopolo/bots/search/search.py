"""The one search, behind the master, hints, the tutor, reviews, puzzles and the analysis board.

A search finds a view's turns, ranks them on one series of samples, and measures them against each other on
another. So the luck that made a turn look best is never reported as its lead. Sample n of a series has the
same dice and secrets after every turn. Work is bounded by count, so a seed fixes every answer, in whatever
order they are asked for.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import ceil, hypot, inf, sqrt
from statistics import fmean
from typing import Any, NamedTuple

from marcopolo import _seeds
from marcopolo.bots.evaluation.judge import Judge
from marcopolo.bots.evaluation.judges import network_judge
from marcopolo.bots.search import prospects
from marcopolo.bots.search.analyst import Analyst
from marcopolo.bots.search.opinions import Candidate, Expectation, Look, Playout, Sequel
from marcopolo.bots.search.prospects import Prospects, margin_of
from marcopolo.game import COMPILED
from marcopolo.move import Move
from marcopolo.move_kinds import kind_of
from marcopolo.rules.chance import mix
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.view import View

SAMPLES = 32  # the most that one turn gets in a ranking, at effort 1
SMALLEST_LOSS = 1.0  # points: the evaluation itself is no finer

_CANDIDATES, _VARIANTS, _ENTRANTS = 14, 3, 7
_AT_SIGHT, _AT_A_GLANCE = 4.5, 2.3  # points behind the best, beyond which a turn is given up
_IN_DOUBT = 2.3  # the same after one sample: about one and a half standard errors
_POINT = 0.003  # in chance of winning: what is left to play for once the game is decided
_SHORT_SIGHT = 0.7  # points, at 95%: what a lead may miss, however many samples it has
_NEXT_TO_NOTHING = 0.7  # points
_FEWEST = 3  # samples, which can acquit a turn but never blame it
_NOTED = 6  # samples of a measurement, whose journal is kept for the reasons
_GLANCE_WEIGHT = 1.3  # in samples: it has no luck in it, but sees less far
# Of a turn's worth. Samples share the habits of one way to play on, which the value at sight does not.
_SHARE_AT_SIGHT = 0.2
# Positions judged at effort 1, after which no more samples are begun, by the number of players. With more of
# them there are more turns to wait for, at the table and in a review.
_RANKING_WORK = {2: 190_000, 3: 50_000, 4: 19_000}
_MEASURING_WORK = {2: 40_000, 3: 20_000, 4: 8_000}
# And by round: the nearer the end, the less the network errs, and the sooner a look is over.
_PROSPECTS_WORK = {
    2: (40_000, 70_000, 70_000, 45_000, 25_000, 24_000),
    3: (40_000, 80_000, 80_000, 45_000, 25_000, 12_000),
    4: (20_000, 17_000, 17_000, 12_000, 7_000, 4_000),
}
_FEWEST_FAR, _GUESSES_A_LOOK = 4, 6
_RANKING, _MEASURING, _PLAYING_OUT = range(3)
_PROSPECTS_KEY = 0  # whatever the seed, so that a position has one chance of winning wherever it is shown


class Lead(NamedTuple):
    points: float
    margin: float  # at 95%
    score: float = 0.0  # of the points, those in the viewer's own score
    chances: tuple[float, float] = (0.5, 0.5)  # of winning, after the one turn and after the other

    def reversed(self) -> "Lead":
        return Lead(-self.points, self.margin, -self.score, (self.chances[1], self.chances[0]))

    @property
    def is_clear(self) -> bool:
        """A last gamble may give up points for the only chance to win, and has then lost nothing."""
        return self.points >= max(SMALLEST_LOSS, self.margin) and self.chances[0] > self.chances[1] - 0.02


class Search:
    """It keeps its samples, and pickles with them."""

    def __init__(self, view: View, seed: int = 0, samples: int = SAMPLES, judge: Judge | None = None) -> None:
        self.view = view
        self._key = _seeds.key_of(seed, _seeds.BOT)
        self._samples = samples
        self._judge = judge
        self._looks: dict[tuple[int | None, int], list[Look]] = {}
        self._playouts: dict[int | None, list[Playout]] = {}
        self._far_looks: list[Expectation] = []
        self._at_rest: list[Expectation] = []
        self._glances: dict[Candidate, Look] = {}
        self._rankings: dict[float, dict[Candidate, float]] = {}
        self._players = len(view.players)

    @cached_property
    def found(self) -> list[Candidate]:
        """Best at sight first. Empty unless the viewer decides."""
        if not self.view.legal_moves():
            return []
        distinct: dict[int, Candidate] = {}
        for turn in self._analyst.found(_CANDIDATES, _VARIANTS):
            distinct.setdefault(turn.outcome, turn)
        return list(distinct.values())

    def given(self, moves: Iterable[Move | str]) -> Candidate:
        """Somebody's own turn, cut at its first roll or draw. The search closes one that is left open."""
        if isinstance(moves, str | Move):
            raise TypeError(f"a turn is a list of moves, such as ['coins with 2', 'end'], not {moves!r}")
        made: list[Move] = []
        for move in moves:
            if made and isinstance(move, str) and move.lower().split()[:1] == ["roll"]:
                break
            made.append(move if isinstance(move, Move) else Move.parse(move))
        turn = self._analyst.given(made)
        twins = (found for found in self.found if found.outcome == turn.outcome)
        return next(twins, turn)._replace(moves=turn.moves)

    def ranking(self, effort: float = 1) -> list[Candidate]:
        """The found turns, likeliest to win first. Less effort than 1 would see less than the master."""
        return list(self._gaps(effort))

    def behind(self, turn: Candidate, effort: float = 1) -> Lead:
        """The first turn's lead over this one. If the ranking saw next to none, none is measured."""
        gaps = self._gaps(effort)
        gap = next((gaps[each] for each in gaps if each.outcome == turn.outcome), inf)
        if 0 < gap < _NEXT_TO_NOTHING:
            return Lead(gap, SMALLEST_LOSS, gap)
        return self.lead(next(iter(gaps)), turn, effort)

    def lead(self, turn: Candidate, other: Candidate, effort: float = 1) -> Lead:
        """On samples that had no part in the ranking, and no more of them than it takes to be sure."""
        seat, key, effort = self._seat, mix(self._key, _MEASURING), max(effort, 1)
        if turn.outcome == other.outcome:
            return Lead(0.0, 0.0)
        for count in (_FEWEST, *_blocks(SAMPLES * effort)):
            ours, theirs = self._series(turn, key, count), self._series(other, key, count)
            leads = [one.value - two.value for one, two in zip(ours, theirs, strict=True)]
            leads = [self._tempered(each, turn.at_sight.value - other.at_sight.value) for each in leads]
            endings = [(one.ending, two.ending) for one, two in zip(ours, theirs, strict=True)]
            ended = [(one.value - two.value, one.score - two.score) for one, two in endings if one and two]
            points, margin = _borne_out(fmean(leads), [value for value, _ in ended]), margin_of(leads)
            if count == _FEWEST:
                if abs(points) <= _NEXT_TO_NOTHING and not self._analyst.is_endgame():
                    break
                continue
            # A loss that would be worth telling, and is still in doubt, gets more.
            budget = _MEASURING_WORK[self._players] * effort * (5 if 2 <= points < margin else 1)
            is_sure = margin < max(0.2 * abs(points), SMALLEST_LOSS - abs(points), 0.4) / sqrt(effort)
            if is_sure or _work(ours) + _work(theirs) > budget:
                break
        score = fmean(one.scores[seat] - two.scores[seat] for one, two in zip(ours, theirs, strict=True))
        score = self._tempered(score, turn.at_sight.score - other.at_sight.score)
        score = _borne_out(score, [own for _, own in ended])
        first, second = (fmean(look.chances[seat] for look in looks) for looks in (ours, theirs))
        return Lead(
            points, hypot(margin, _SHORT_SIGHT if COMPILED else 3 * _SHORT_SIGHT), score, (first, second)
        )

    def prospects(self, effort: float = 1) -> Prospects:
        """How the game stands, as far as the viewer can tell. Every chance of winning comes from here."""
        view = self.view
        if view.is_over:
            return prospects.of_the_end(view)
        budget = _PROSPECTS_WORK[self._players][view.round] * max(effort, 1)
        most = ceil(3 * SAMPLES * max(effort, 1))
        if COMPILED and view.round < ROUNDS:
            return self._far_prospects(budget, most)
        # Only the master gambles, and only at the very end does it matter.
        turn = self.ranking(effort)[0] if self._analyst.is_endgame() and self.found else None
        for count in _blocks(most):
            looks = self._series(turn, _PROSPECTS_KEY, count)
            if _work(looks) > budget:
                break
        return prospects.of_looks(looks)

    def outlook(self, turn: Candidate | None, effort: float = 1) -> list[float]:
        """The viewer's chances of each post, the goals and Beijing, as the network's `inputs` lists them."""
        # Near the end a sample says only yes or no, and is cheap.
        count = 6 * ceil(max(effort, 1) * (1 if self.view.round < ROUNDS - 1 else 2))
        looks = self._series(turn, mix(self._key, _MEASURING), count)
        return [fmean(each) for each in zip(*(look.plan for look in looks), strict=True)]

    def sequel(self, turn: Candidate | None, nth: int, last_round: int) -> Sequel:
        """What happens in sample `nth` of those on which `lead` measures a turn, through that round."""
        if (turn.outcome if turn else None, nth) not in self._sequels:
            self._noted(turn, nth)
        return self._analyst.played_on(self._sequels[turn.outcome if turn else None, nth], last_round)

    def playouts(self, turn: Candidate | None, count: int) -> list[Playout]:
        taken = self._playouts.setdefault(turn.outcome if turn else None, [])
        key = mix(self._key, _PLAYING_OUT)
        taken += [self._analyst.play_out(turn, key, nth) for nth in range(len(taken), count)]
        return taken[:count]

    def at_sight(self) -> float:
        """The viewer's expected score, with no look ahead."""
        if self.view.is_over:
            return self.view.scores()[self._seat]["total"]
        is_half_done = self.view.pending and self.view.legal_moves()
        return self.found[0].at_sight.score if is_half_done else self._analyst.at_rest()

    def luck_of_roll(self, faces: Sequence[int]) -> float:
        """The points that these faces would give the viewer's waiting roll, against an average one."""
        return self._analyst.luck_of_roll(faces)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name not in ("_analyst", "_sequels")}

    @cached_property
    def _analyst(self) -> Analyst:
        return Analyst(self.view, self._judge or network_judge())

    @cached_property
    def _sequels(self) -> dict[tuple[int | None, int], Sequel]:
        """They are large and quickly made again, so they are not pickled."""
        return {}

    @property
    def _seat(self) -> int:
        return (self.view.seat or 1) - 1

    def _series(self, turn: Candidate | None, key: int, count: int) -> list[Look]:
        taken = self._looks.setdefault((turn.outcome if turn else None, key), [])
        if COMPILED:
            noted = _NOTED if key == mix(self._key, _MEASURING) else 0
            taken += [
                self._noted(turn, nth) if nth < noted else self._analyst.look(turn, key, nth)
                for nth in range(len(taken), count)
            ]
        elif not taken:
            taken.append(self._analyst.glance(turn, True))
        return taken[:count]

    def _far_prospects(self, budget: float, most: int) -> Prospects:
        analyst, taken = self._analyst, self._far_looks
        for count in range(2, most + 2, 2):  # in pairs, whose dice are three apart
            taken += [analyst.look_far(_PROSPECTS_KEY, nth) for nth in range(len(taken), count)]
            if count >= _FEWEST_FAR and _work(taken[:count]) > budget:
                break
        guesses, at_rest = _GUESSES_A_LOOK * count if self.view.round else 0, self._at_rest
        at_rest += [analyst.judge_at_rest(_PROSPECTS_KEY, nth) for nth in range(len(at_rest), guesses)]
        return prospects.of_far_looks(taken[:count], at_rest[:guesses])

    def _noted(self, turn: Candidate | None, nth: int) -> Look:
        look, sequel = self._analyst.noted_look(turn, mix(self._key, _MEASURING), nth)
        self._sequels[turn.outcome if turn else None, nth] = sequel
        return look

    def _gaps(self, effort: float) -> dict[Candidate, float]:
        """The ranking, with the points by which each turn was behind when it was last sampled."""
        effort = max(effort, 1)
        if effort not in self._rankings:
            raced = self._race(self._entrants(effort), effort) if COMPILED and self.found[1:] else {}
            self._rankings[effort] = raced | {turn: inf for turn in self.found if turn not in raced}
        return self._rankings[effort]

    def _glance(self, turn: Candidate) -> Look:
        if turn not in self._glances:
            self._glances[turn] = self._analyst.glance(turn, False)
        return self._glances[turn]

    def _entrants(self, effort: float) -> list[Candidate]:
        """The turns that are worth sampling, best at a glance first."""
        if not self.view.round:
            return self.found
        # At the end the way to win may cost many points: a gamble when behind, or none when ahead.
        endings = self.found if self._analyst.is_endgame() else []
        gambles = [turn for turn in endings if kind_of(turn.moves[-1]) != "end"]
        safe = [turn for turn in endings if turn not in gambles][:1]
        lowest = self.found[0].at_sight.value - _AT_SIGHT * sqrt(effort)
        near = [turn for turn in self.found if turn.at_sight.value >= lowest]
        if near[1:] and self.view.phase == "turn":
            values: dict[Candidate, float] = {}
            for turn in near:
                if _work(map(self._glance, values)) < self._budget(effort) / 6 or len(values) < 2:
                    values[turn] = self._tempered(self._glance(turn).value, turn.at_sight.value)
            lowest = max(values.values()) - _AT_A_GLANCE * sqrt(effort)
            near = sorted((turn for turn in values if values[turn] >= lowest), key=lambda turn: -values[turn])
        return list(dict.fromkeys([*near[: ceil(_ENTRANTS * sqrt(effort))], *safe, *gambles]))

    def _budget(self, effort: float) -> float:
        """A character or a pair of goals is chosen once, and weighs more than any turn."""
        work = _RANKING_WORK[self._players if self.view.round else 2]
        return work * effort * max(self._samples / SAMPLES, 1) / self._analyst.thoughts_a_turn()

    def _race(self, field: list[Candidate], effort: float) -> dict[Candidate, float]:
        """In heats, after each of which the turns that have fallen clearly behind get no more samples."""
        key, most, budget = mix(self._key, _RANKING), ceil(self._samples * effort), self._budget(effort)
        # A last gamble may need its 6.
        heats = [count for count in (1, 2, 4) if count < most and not self._analyst.is_endgame()]
        gaps = dict.fromkeys(field, inf)
        taken, work, each = 0, 0, 0.0
        for count in (*heats, *_blocks(most)):
            field = field[: max(int((budget - work) / (each * (count - taken))), 0) if taken else None]
            if len(field) < 2:
                break
            looks: dict[Candidate, list[Look]] = {}
            for turn in field:
                # With a large handicap even the first heat can be too dear.
                if taken or work < max(budget, _RANKING_WORK[2] / 2) or len(looks) < 2:
                    looks[turn] = self._series(turn, key, count)
                    work += _work(looks[turn][taken:])
            taken, each = count, max(fmean(_work(series) for series in looks.values()) / count, 1)
            worth = self._worth(looks)
            field = sorted(worth, key=lambda turn: -worth[turn])
            latest = {turn: worth[field[0]] - worth[turn] for turn in field}
            gaps = latest | {turn: gaps[turn] for turn in gaps if turn not in latest}
            field = [turn for turn in field if gaps[turn] <= _IN_DOUBT / sqrt(count + 1)]
        return gaps

    def _worth(self, looks: dict[Candidate, list[Look]]) -> dict[Candidate, float]:
        """The chance of winning, and a little for the points, in the points that would buy as much."""
        slope = fmean(look.slope for series in looks.values() for look in series)
        has_glances = self.view.phase == "turn" and not self._analyst.is_endgame()
        worth = {}
        for turn, series in looks.items():
            total = sum(look.chances[self._seat] + _POINT * look.value for look in series) / (slope + _POINT)
            glance = _GLANCE_WEIGHT * self._glance(turn).value if has_glances else 0.0
            ahead = (total + glance) / (len(series) + _GLANCE_WEIGHT * has_glances)
            worth[turn] = self._tempered(ahead, turn.at_sight.value)
        return worth

    def _tempered(self, ahead: float, at_sight: float) -> float:
        """Near the end only the final scores count, and before the first round no value at sight is true."""
        is_doubtful = COMPILED and self.view.round and not self._analyst.is_endgame()
        return ahead + _SHARE_AT_SIGHT * (at_sight - ahead) if is_doubtful else ahead


def _borne_out(lead: float, at_the_end: Sequence[float]) -> float:
    """Where the samples reach the game's end, a lead is no more and no less than their final scores allow."""
    if not at_the_end:
        return lead
    mean, margin = fmean(at_the_end), margin_of(at_the_end)
    return min(max(lead, mean - margin), mean + margin)


def _blocks(most: float) -> Iterator[int]:
    """Growing numbers of samples, in the sixes in which every die shows every face."""
    count = 6
    while count < most:
        yield count
        count += 6 * (1 + count // 24)
    yield ceil(most)


def _work(looks: Iterable[Look | Expectation]) -> int:
    return sum(look.work for look in looks)
