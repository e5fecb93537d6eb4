"""Holds the coach's chances and losses against games that `master:0` plays out from the same position.

    python benchmarks/truth.py chances --games 40
    python benchmarks/truth.py losses --bot master --games 20

Playouts are not perfect play, so one case proves little: read the means.
"""

import argparse
import random
import time
from functools import partial
from math import sqrt
from statistics import fmean, stdev, variance

import marcopolo
from marcopolo import Game, View
from marcopolo.bots.search.search import Search
from marcopolo.coach.findings import chart_point, losses_of
from marcopolo.coach.judging import VERDICTS
from marcopolo.coach.stretches import stretches
from marcopolo.improving.games import bots_game
from marcopolo.workers import open_workers

CHECKED_LOSS, CHECKED_IN_A_GAME = 2.0, 3


def played_out(view: View, moves: tuple, seed: int) -> Game:
    game, bot = view.sample(seed), marcopolo.bot("master:0", seed=seed)
    for move in moves:
        game.play(move)
    while not game.is_over:
        game.play(bot.choose(game.view(game.seat)))
    return game


def chances(options: argparse.Namespace, seed: int) -> list[tuple[float, float, float, float]]:
    """At a turn of the first two rounds, for each seat: the squares of three gaps, and the CPU seconds."""
    parts = stretches(bots_game(["navigator"] * (2 + seed % 3), seed))
    part = random.Random(seed).choice(
        [it for it in parts if it.kind == "turn" and it.end.round < 3 and it.end.view(None).phase == "turn"]
    )
    view, start = part.end.view(part.end.seat), time.process_time()
    said, again = (marcopolo.analyse(view, seed=each).chances for each in (1, 2))
    seconds, charted = (time.process_time() - start) / 2, chart_point(part, view.seat)["chances"]
    winners = [played_out(view, (), nth).winners() for nth in range(options.playouts)]
    gaps = []
    for at, chance in enumerate(said):
        wins = [(at + 1 in each) / len(each) for each in winners]
        error = (chance - fmean(wins)) ** 2 - variance(wins) / len(wins)  # less the playouts' own noise
        gaps.append((error, (chance - again[at]) ** 2 / 2, (chance - charted[at]) ** 2, seconds))
    return gaps


def lead_after(search: Search, moves: tuple, seed: int) -> int:
    first, second = (sheet["total"] for sheet in played_out(search.view, moves, seed).scores())
    return first - second if search.view.seat == 1 else second - first


def losses(options: argparse.Namespace, seed: int) -> tuple[list[float], list[tuple[float, float]]]:
    """Of a two-player game: each turn's loss, and for a few of the larger, the loss said and that found."""
    turns = [losses_of(it, 1) for it in stretches(bots_game([options.bot] * 2, seed)) if it.kind == "turn"]
    large = [loss for turn in turns for loss, _ in turn if loss.lead.points >= CHECKED_LOSS]
    checked = []
    for loss in random.Random(seed).sample(large, min(len(large), CHECKED_IN_A_GAME)):
        gains = [
            lead_after(loss.search, loss.better.moves, nth) - lead_after(loss.search, loss.played.moves, nth)
            for nth in range(options.playouts // 3)
        ]
        checked.append((loss.lead.points, fmean(gains)))
    return [sum(loss.lead.points for loss, _ in turn) for turn in turns], checked


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("check", choices=["chances", "losses"])
    parser.add_argument("--bot", default="navigator", help="whose games `losses` reviews")
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--playouts", type=int, default=48, help="for a chance; a third as many for a turn")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    check = chances if options.check == "chances" else losses
    with open_workers(options.jobs) as workers:
        games = list(workers.map(partial(check, options), range(options.seed, options.seed + options.games)))
    if check is chances:
        *squares, seconds = map(fmean, zip(*(seat for game in games for seat in game), strict=True))
        error, jitter, chart = (100 * sqrt(max(each, 0)) for each in squares)
        print(
            f"error {error:.1f}, jitter {jitter:.1f}, chart {chart:.1f} points; {seconds:.2f} s an analysis"
        )
        return
    turns, checked = ([each for game in games for each in game[part]] for part in (0, 1))
    print(f"{fmean(loss > VERDICTS['mistake'] for loss in turns):.1%} of {len(turns)} turns are mistakes")
    if len(checked) > 1:
        said, found = zip(*checked, strict=True)
        margin = 2 * stdev(found) / sqrt(len(found))
        print(f"{len(said)} losses: said {fmean(said):.1f}, found {fmean(found):.1f} ± {margin:.1f} points")


if __name__ == "__main__":
    from truth import main as importable_main  # workers find their function by its module's name

    importable_main()
