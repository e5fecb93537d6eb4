"""How a game stands, from a search's samples: each seat's expected score and chance of winning."""

from collections.abc import Iterable, Sequence
from math import hypot, sqrt
from statistics import fmean
from typing import NamedTuple

from marcopolo.bots.search import chances
from marcopolo.bots.search.opinions import Expectation, Look
from marcopolo.view import View

_MODEL_ERROR = 0.08  # at 95%: what an even chance may miss, however many samples it has
_GOAL_DEALS = 256
_LOOKS_AT_SIGHT = 1.0  # what the estimate at sight counts for, which steadies the mean of a few looks


class Prospects(NamedTuple):
    scores: list[float]  # expected at the end
    chances: list[float]  # of winning; 0 or 1 only once the game is over
    margins: list[float]  # of the chances, at 95%


def margin_of(samples: Sequence[float]) -> float:
    """Of their mean, at 95%."""
    count, mean = len(samples), sum(samples) / max(len(samples), 1)
    return 2 * sqrt(sum((each - mean) ** 2 for each in samples) / count / (count - 1)) if count > 1 else 0.0


def of_looks(looks: Sequence[Look]) -> Prospects:
    """In the last round the hidden goals decide, so each sample has its own chances."""
    by_sample = [look.chances for look in looks]
    return _prospects(_means(look.scores for look in looks), _means(by_sample), by_sample)


def of_far_looks(looks: Sequence[Expectation], at_sight: Sequence[Expectation]) -> Prospects:
    """`at_sight` has the same secrets as the looks, and then many more. Before the draft's end it is empty.

    The goals that a look happened to draw for the rivals are luck too, and are taken off like that of dice.
    """
    by_sample = [look.scores for look in looks]
    if at_sight:
        usual = _means(each.scores for each in at_sight)
        trust = len(looks) / (len(looks) + _LOOKS_AT_SIGHT)
        by_sample = [
            [
                trust * (score - drawn) + mean
                for score, drawn, mean in zip(scores, sight.scores, usual, strict=True)
            ]
            for scores, sight in zip(by_sample, at_sight, strict=False)
        ]
    scores = _means(by_sample)
    width = chances.width_of_doubt(fmean(each.doubt for each in at_sight or looks), len(scores))
    return _prospects(
        scores, chances.of_scores(scores, width), [chances.of_scores(it, width) for it in by_sample]
    )


def of_the_end(view: View) -> Prospects:
    """Goals that are unknown are dealt many times over, and then nobody is sure to have won."""
    ends = [view] if view.winners else [view.sample(seed).view(None) for seed in range(_GOAL_DEALS)]
    seats = range(1, len(view.players) + 1)
    scores = _means([sheet["total"] for sheet in end.scores()] for end in ends)
    by_sample = [[(seat in end.winners) / len(end.winners) for seat in seats] for end in ends]
    if view.winners:
        return Prospects(scores, by_sample[0], [0.0 for _ in seats])
    return _prospects(scores, _means(by_sample), by_sample)


def _means(samples: Iterable[Sequence[float]]) -> list[float]:
    return [fmean(each) for each in zip(*samples, strict=True)]


def _student(count: int) -> float:
    """Student's t at 95%, against the normal curve's: a few samples may well agree by luck."""
    freedom = max(count - 1, 1)
    return 1 + 1.2 / freedom + 1.8 / freedom**2


def _prospects(scores: list[float], wins: Sequence[float], by_sample: Sequence[Sequence[float]]) -> Prospects:
    wins = [chances.unsure(won, len(wins)) for won in wins]
    widening = _student(len(by_sample))
    margins = [
        hypot(widening * margin_of(each), 4 * _MODEL_ERROR * won * (1 - won))
        for each, won in zip(zip(*by_sample, strict=True), wins, strict=True)
    ]
    return Prospects(scores, wins, margins)
