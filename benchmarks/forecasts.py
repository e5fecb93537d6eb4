"""Do the coach's forecasts come true? Plays games, analyses a few turns of each, and compares with the end.

python benchmarks/forecasts.py --games 200
"""

import argparse
import random
import time
from collections import defaultdict
from functools import partial
from itertools import combinations
from math import log
from statistics import fmean

import marcopolo
from marcopolo.story import components
from marcopolo.workers import open_workers

BINS = 5
Forecast = tuple[float, bool, float]  # the chance given, what happened, and the chance that knows nothing


def forecasts(options: argparse.Namespace, seed: int) -> dict[str, list]:
    players = options.players or 2 + seed % 3
    game, bot, moments = marcopolo.Game(players, seed=seed), marcopolo.bot(options.bot, seed=seed), []
    while not game.is_over:
        view = game.view(game.seat)
        if view.phase == "turn" and not view.pending and not view.main_action_done:
            moments.append(game.copy())
        game.play(bot.choose(view))
    end, found = game.view(None), defaultdict(list)
    seats = range(1, players + 1)
    for moment in random.Random(seed).sample(moments, options.turns):
        seat, start = moment.seat, time.process_time()
        analysis = marcopolo.analyse(moment.view(seat), effort=options.effort)
        found["seconds"].append(time.process_time() - start)
        found["score"].append(analysis.scores[seat - 1] - end.scores()[seat - 1]["total"])
        for each in seats:
            found["winning"].append((analysis.chances[each - 1], each in end.winners, 1 / players))
        found["own winning"].append(found["winning"][seat - 1 - players])
        for place, chance in analysis.turns[0].posts.items():
            found["posts"].append((chance, place in end.players[seat - 1].posts, None))
    for player, goals in zip(end.players, end.all_goals, strict=True):
        possible = [components.goal_points(pair, player.posts) for pair in combinations(components.GOALS, 2)]
        found["goals"].append((components.goal_points(goals, player.posts), possible))
    return found


def report(name: str, made: list[Forecast]) -> None:
    rate = fmean(happened for _, happened, _ in made)
    brier = fmean((chance - happened) ** 2 for chance, happened, _ in made)
    blind = fmean(((base or rate) - happened) ** 2 for _, happened, base in made)
    bins = defaultdict(list)
    for chance, happened, _ in made:
        bins[min(int(chance * BINS), BINS - 1)].append((chance, happened))
    means = [(*map(fmean, zip(*bins[at], strict=True)), len(bins[at])) for at in sorted(bins)]
    off = sum(abs(said - seen) * count for said, seen, count in means) / len(made)
    print(
        f"{name}: Brier skill {1 - brier / blind:.2f}, off by {100 * off:.1f} points ({len(made)} forecasts)"
    )
    print("  " + ", ".join(f"said {said:.0%}, was {seen:.0%}" for said, seen, _ in means))


def likeliest_odds(goals: list[tuple[int, list[int]]]) -> float:
    """For `guessing`: how much likelier a pair of goals is for each point that it scores."""

    def likelihood(odds: float) -> float:
        return sum(log(odds**held / sum(odds**points for points in possible)) for held, possible in goals)

    return max((1 + step / 100 for step in range(60)), key=likelihood)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--turns", type=int, default=2, help="analysed in each game")
    parser.add_argument("--players", type=int, help="by default 2, 3 and 4 in turn")
    parser.add_argument("--bot", default="master:0")
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    found = defaultdict(list)
    with open_workers(options.jobs) as workers:
        for game in workers.map(partial(forecasts, options), range(options.games)):
            for name, items in game.items():
                found[name] += items
    for name in ("winning", "own winning", "posts"):
        report(name, found[name])
    errors = found["score"]
    print(f"own score: {fmean(errors):+.1f} points too high, and {fmean(map(abs, errors)):.1f} off")
    print(f"{fmean(found['seconds']):.2f} s of CPU an analysis, and {max(found['seconds']):.2f} s at most")
    print(f"odds for each point of a pair of goals: {likeliest_odds(found['goals']):.2f}")


if __name__ == "__main__":
    from forecasts import main as importable_main  # workers find their function by its module's name

    importable_main()
