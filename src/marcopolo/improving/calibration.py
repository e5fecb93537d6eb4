"""What each bot of the ladder loses a turn, by the coach that reviews people."""

from itertools import pairwise
from math import ceil
from statistics import fmean, stdev

from marcopolo.coach.findings import losses_of
from marcopolo.coach.stretches import stretches
from marcopolo.improving.games import bots_game
from marcopolo.improving.levels import RUNGS, Ladder, Measure
from marcopolo.record.deal import PLAYER_COUNTS
from marcopolo.workers import Workers


def measure_ladder(seats: int, seed: int, workers: Workers) -> Ladder:
    """Each bot against itself, until so many seats are reviewed for each number of players."""
    ladder: Ladder = {players: {} for players in PLAYER_COUNTS}
    for players, measures in ladder.items():
        for name in RUNGS:
            games = [((name,) * players, seed + nth) for nth in range(ceil(seats / players))]
            losses = [loss for game in workers.map(losses_in, games) for loss in game]
            measures[name] = Measure(
                loss=round(fmean(losses), 2), spread=round(stdev(losses), 2), games=len(losses)
            )
    return ladder


def is_in_order(ladder: Ladder) -> bool:
    """A level can only be read if each bot loses less than the one below it."""
    return all(
        bots[weaker].loss > bots[stronger].loss
        for bots in ladder.values()
        for weaker, stronger in pairwise(RUNGS)
    )


def losses_in(game: tuple[tuple[str, ...], int]) -> list[float]:
    """By seat."""
    names, seed = game
    losses: list[list[float]] = [[] for _ in names]
    for turn in stretches(bots_game(names, seed)):
        if turn.kind == "turn":
            losses[turn.steps[0].seat - 1].append(
                round(sum(it.lead.points for it, _ in losses_of(turn, 1)), 1)
            )
    return [fmean(own) for own in losses]
