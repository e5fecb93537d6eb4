"""What a bot scores against itself, and how long it thinks: one process, by CPU time.

    python benchmarks/self_play.py master [--players 2 3 4] [--games 200] [--weights FILE]

A turn's time is that of all the bot's choices in it, before and after any roll.
"""

import argparse
import time
from collections.abc import Iterator
from statistics import fmean

import marcopolo
from marcopolo.lab.intervals import Mean


def turn_times(game: marcopolo.Game, bots: list) -> Iterator[float]:
    """Plays the game out. Choices outside a turn count towards the next one."""
    start = time.process_time()
    while not game.is_over:
        move = bots[game.seat - 1].choose(game.view(game.seat))
        game.play(move)
        if str(move) == "end":
            yield time.process_time() - start
            start = time.process_time()


def measure(name: str, players: int, games: int, weights: str | None) -> str:
    score, times = Mean(), []
    for seed in range(games):
        game = marcopolo.Game(players, seed=seed)
        bots = [marcopolo.bot(name, seed=4 * seed + seat, weights=weights) for seat in range(players)]
        times += turn_times(game, bots)
        score.add(fmean(seat["total"] for seat in game.scores()), seed)
    return (
        f"| `{name}` | {players} | {score.value:.1f} ± {score.estimate().margin:.1f} "
        f"| {sum(times) / games:.2f} | {fmean(times):.4f} | {max(times):.2f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("bots", nargs="+", metavar="BOT")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--weights")
    options = parser.parse_args()
    print(
        "| Bot | Players | Mean score | A game, s | A turn, s | Longest turn, s |\n|---|--:|--:|--:|--:|--:|"
    )
    for name in options.bots:
        for players in options.players:
            print(measure(name, players, options.games, options.weights), flush=True)


if __name__ == "__main__":
    main()
