"""The one formula for a chance of winning."""

from collections.abc import Sequence
from math import exp

# A width is the lead, in points, that makes winning e times likelier than losing.
_WIDTH_A_DOUBT = [0.0, 0.0, 0.55, 0.66, 0.64]  # by the number of players; fitted to games played out
_NEVER_SURE = 0.001


def width_of_doubt(doubt: float, players: int) -> float:
    """`doubt` is the network's: the standard deviation of a lead over the rivals' mean."""
    return _WIDTH_A_DOUBT[players] * doubt


def width_in_last_round(dice: int, players: int) -> float:
    """The scores are those of a game played to its end, but without its luck."""
    return 0.6 + 0.45 * dice / players


def width_in_endgame(dice: int, players: int) -> float:
    """Only the players' own slips are left in doubt."""
    return 0.15 + 0.3 * dice / players


def of_scores(scores: Sequence[float], width: float) -> list[float]:
    best = max(scores)
    odds = [exp((score - best) / width) for score in scores]
    return [each / sum(odds) for each in odds]


def unsure(chance: float, outcomes: int = 2) -> float:
    """0 and 1 are kept for what is certain, which no number of samples can show."""
    return _NEVER_SURE + (1 - outcomes * _NEVER_SURE) * chance


def moved(chance: float, after: float, before: float) -> float:
    """Its odds change as those of another estimate did."""
    if after == before:
        return chance
    after, before = unsure(after), unsure(before)
    odds = chance / (1 - chance) * after / (1 - after) * (1 - before) / before
    return min(max(odds / (1 + odds), _NEVER_SURE), 1 - _NEVER_SURE)


def in_words(chance: float) -> str:
    """No finer than it is known."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    return "under 5%" if chance < 0.05 else "over 95%" if chance > 0.95 else f"{round(20 * chance) / 20:.0%}"
