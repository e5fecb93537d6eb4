"""The rung of the bots' ladder that a loss a turn matches. `calibration` measures the bots."""

from collections.abc import Sequence
from functools import cache
from importlib import resources
from itertools import pairwise
from math import sqrt
from statistics import fmean

from pydantic import BaseModel, TypeAdapter

from marcopolo.answers.progress import Level
from marcopolo.answers.seats import Bot

RUNGS: tuple[Bot, ...] = ("novice", "merchant", "explorer", "navigator", "master")
FEWEST_GAMES, MOST_GAMES = 3, 10
_FADING = 0.75  # the weight of a game against the next, so that the level keeps up with who improves


class Measure(BaseModel, frozen=True):
    loss: float
    spread: float  # the standard deviation from game to game
    games: int


Ladder = dict[int, dict[Bot, Measure]]  # by the number of players
LADDER_JSON = TypeAdapter(Ladder)


@cache
def measured() -> Ladder:
    return LADDER_JSON.validate_json(resources.files(__package__).joinpath("levels.json").read_bytes())


def level_of(games: Sequence[tuple[int, float]], ladder: Ladder) -> Level | None:
    """From the latest games, each a number of players and a loss. The bots get the same mix of tables."""
    if len(games) < FEWEST_GAMES:
        return None
    counts, losses = zip(*games[-MOST_GAMES:], strict=True)
    weights = [_FADING**age for age in reversed(range(len(losses)))]
    bots = [fmean([ladder[players][bot].loss for players in counts], weights) for bot in RUNGS]
    loss = fmean(losses, weights)
    rung = _rung(loss, bots)
    peer = [ladder[players][RUNGS[max(round(rung), 1) - 1]] for players in counts]
    spread, reviewed = fmean(each.spread for each in peer), fmean(each.games for each in peer)
    worth = sum(weights) ** 2 / sum(weight**2 for weight in weights)  # in games of equal weight
    own = fmean([(each - loss) ** 2 for each in losses], weights) * worth / (worth - 1)
    # A few games can agree by chance, so nobody is taken to be steadier than a bot.
    margin = 2 * sqrt(max(own, spread**2) / worth + spread**2 / reviewed)
    return {
        "rung": round(rung, 2),
        "low": round(_rung(loss + margin, bots), 2),
        "high": round(_rung(loss - margin, bots), 2),
        "loss": round(loss, 2),
        "games": len(losses),
    }


def _rung(loss: float, bots: Sequence[float]) -> float:
    """On straight lines between the bots. The floor lies as far below the novice as the merchant above."""
    for rung, (weaker, stronger) in enumerate(pairwise([2 * bots[0] - bots[1], *bots])):
        if loss >= weaker:
            return rung
        if loss > stronger:
            return rung + (weaker - loss) / (weaker - stronger)
    return len(bots)
