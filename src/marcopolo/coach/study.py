"""The samples taken of one decision, and the ranking of turns that they give."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from marcopolo import _seeds
from marcopolo.bots.analyst import Analyst
from marcopolo.bots.opinions import Candidate, Estimate, Playout
from marcopolo.bots.playouts import Playouts
from marcopolo.coach.effort import WORK, scaled
from marcopolo.move import Move
from marcopolo.rules.chance import mix
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.view import View

SMALLEST_LOSS = 1.0  # points: the evaluation itself is no finer
SHOWN = 3
_CANDIDATES, _VARIANTS, _SEMIFINALISTS = 8, 2, 5
_REACH = 2.5  # points, for each unit of effort
_TRUST = 2.0  # what a turn looks like at sight counts as this many samples


class Lead(NamedTuple):
    points: float
    margin: float  # at 95%

    @property
    def is_clear(self) -> bool:
        return self.points >= max(SMALLEST_LOSS, self.margin)


def margin_of(samples: Sequence[float]) -> float:
    """Of their mean, at 95%."""
    count, mean = len(samples), sum(samples) / max(len(samples), 1)
    return 2 * sqrt(sum((each - mean) ** 2 for each in samples) / count / (count - 1)) if count > 1 else 0.0


class Study:
    """Sample n has the same dice and secrets for every turn, and is only ever taken once. It pickles."""

    def __init__(self, view: View, seed: int = 0) -> None:
        self.view = view
        self._key = _seeds.key_of(seed, _seeds.BOT)
        self._looks: dict[int | None, list[Estimate]] = {}
        self._playouts: dict[tuple[int | None, int], list[Playout]] = {}

    @cached_property
    def found(self) -> list[Candidate]:
        """Best at sight first. Empty unless the viewer decides."""
        if not self.view.legal_moves():
            return []
        distinct: dict[int, Candidate] = {}
        for turn in Analyst(self.view).found(_CANDIDATES, _VARIANTS):
            distinct.setdefault(turn.outcome, turn)
        return list(distinct.values())

    def given(self, moves: Iterable[Move | str]) -> Candidate:
        if isinstance(moves, str | Move):
            raise TypeError(f"a turn is a list of moves, such as ['coins with 2', 'end'], not {moves!r}")
        # What follows a roll is not known yet.
        made: list[Move] = []
        for move in moves:
            if made and isinstance(move, str) and move.lower().split()[:1] == ["roll"]:
                break
            made.append(move if isinstance(move, Move) else Move.parse(move))
        turn = Analyst(self.view).given(made)
        twins = (found for found in self.found if found.outcome == turn.outcome)
        return next(twins, turn)._replace(moves=turn.moves)

    def looks(self, turn: Candidate | None, count: int) -> list[Estimate]:
        taken = self._looks.setdefault(turn.outcome if turn else None, [])
        if len(taken) < count:
            analyst = Analyst(self.view)
            taken += [analyst.look(turn, mix(self._key, 2 * nth)) for nth in range(len(taken), count)]
        return taken[:count]

    def playouts(self, turn: Candidate | None, count: int, last_round: int = ROUNDS) -> list[Playout]:
        taken = self._playouts.setdefault((turn.outcome if turn else None, last_round), [])
        if len(taken) < count:
            player = Playouts(self.view)
            keys = [mix(self._key, 2 * nth + 1) for nth in range(len(taken), count)]
            taken += [player.play(turn, key, last_round) for key in keys]
        return taken[:count]

    def worth(self, turn: Candidate | None, samples: int) -> Estimate:
        at_sight = turn.at_sight if turn else None
        estimates = self.looks(turn, samples if at_sight else max(samples, 1))
        weights = [1.0] * len(estimates)
        if at_sight:
            estimates, weights = [at_sight, *estimates], [_TRUST, *weights]
        return Estimate(*(fmean(column, weights) for column in zip(*estimates, strict=True)))

    def lead(self, turn: Candidate, other: Candidate, samples: int) -> Lead:
        pairs = zip(self.looks(turn, samples), self.looks(other, samples), strict=True)
        margin = margin_of([one.value - two.value for one, two in pairs])
        return Lead(self.worth(turn, samples).value - self.worth(other, samples).value, margin)

    def ranked(self, turns: Iterable[Candidate], samples: int) -> list[Candidate]:
        turns = list(turns)
        return sorted(turns, key=lambda turn: -self.worth(turn, samples).value) if turns[1:] else turns

    def entrants(self, effort: float = 1) -> list[Candidate]:
        """The found turns that are near enough to the best at sight, and two ideas in any case."""
        values = [turn.at_sight.value if turn.at_sight else 0.0 for turn in self.found]
        lowest, ideas = max(values, default=0) - _REACH * max(effort, 1), _one_of_each_idea(self.found)[:2]
        return [
            turn for turn, value in zip(self.found, values, strict=True) if value >= lowest or turn in ideas
        ]

    def finalists(self, effort: float = 1) -> list[Candidate]:
        """The best turns with different main actions, or every opening choice. Poor ones drop out early."""
        turns = self.entrants(effort)
        if self.view.round:
            heats = [scaled(samples, max(effort, 1)) for samples in WORK.heats]
            turns = self.ranked(turns, heats[0])
            leaders = _one_of_each_idea(turns)[:SHOWN]
            turns = [*leaders, *(turn for turn in turns if turn not in leaders)][:_SEMIFINALISTS]
            turns = _one_of_each_idea(self.ranked(turns, heats[1]))[: SHOWN if effort < 2 else None]
        return self.ranked(turns, self.samples(effort))

    def samples(self, effort: float = 1) -> int:
        """Less than effort 1 ranks as a hint does, and only saves on playouts."""
        return scaled(WORK.heats[2], max(effort, 1))


def _one_of_each_idea(turns: list[Candidate]) -> list[Candidate]:
    best: dict[int, Candidate] = {}
    for turn in turns:
        best.setdefault(turn.idea, turn)
    return list(best.values())
