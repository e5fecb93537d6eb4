"""Chances of winning, from playouts or from expected scores."""

from collections.abc import Sequence
from math import exp, sqrt
from statistics import fmean, pstdev

from marcopolo.bots.opinions import Ending
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.view import View

_BLUR = 0.4  # of the spread of the lead, for a single playout
# How unsure a lead in expected score is, in points: with the whole game to play, and at its very end.
_DOUBT_AT_START, _DOUBT_AT_END = 6.5, 1.0
_DICE = 5


def results(ending: Ending) -> list[float]:
    """The final scores, with a fraction that settles a tie."""
    return [sheet["total"] + 0.01 * (seat in ending.winners) for seat, sheet in enumerate(ending.sheets, 1)]


def wins(games: Sequence[Sequence[float]]) -> list[list[float]]:
    """Each game's win, by seat. A narrow one is shared, since few games must stand for all that may come."""
    by_seat = sorted(zip(*games, strict=True), key=fmean)
    spread = pstdev([first - second for first, second in zip(by_seat[-1], by_seat[-2], strict=True)])
    return [_shares(scores, _BLUR * spread / len(games) ** 0.2) for scores in games]


def of_scores(view: View, scores: Sequence[float]) -> list[float]:
    """A rule of thumb for the review's chart, which has no time for playouts."""
    if view.is_over:
        return [(seat in view.winners) / len(view.winners) for seat in range(1, len(scores) + 1)]
    return _shares(
        scores, _DOUBT_AT_END + (_DOUBT_AT_START - _DOUBT_AT_END) * sqrt(rounds_left(view) / ROUNDS)
    )


def rounds_left(view: View) -> float:
    if view.phase not in ("turn", "over"):
        return ROUNDS + 1 - max(view.round, 1)
    return ROUNDS - view.round + min(fmean(len(player.dice) for player in view.players) / _DICE, 1)


def _shares(scores: Sequence[float], doubt: float) -> list[float]:
    best = max(scores)
    odds = [exp((score - best) / max(doubt, 1e-4)) for score in scores]
    return [each / sum(odds) for each in odds]
