"""How much sooner an arena ends on two cores than on one. It needs two idle cores.

    python benchmarks/arena_scaling.py [BOT]

The whole command is timed by the wall clock, start-up included, with as many games as fill about 25 s on
one core.
"""

import subprocess
import sys
import time

SECONDS = 25


def arena(bot: str, games: int, jobs: int) -> tuple[float, bytes]:
    command = ["arena", bot, bot, bot, "--games", str(games), "--jobs", str(jobs), "--json"]
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-m", "marcopolo", *command], capture_output=True, check=True)
    return time.perf_counter() - start, done.stdout


def main(bot: str = "master:0") -> None:
    start_up, games = arena(bot, 1, 1)[0], 4
    while (seconds := arena(bot, games, 1)[0] - start_up) < 1:
        games *= 3
    games = round(games * SECONDS / seconds)
    (one, alone), (two, together) = arena(bot, games, 1), arena(bot, games, 2)
    assert alone == together, "the results depend on the workers"
    print(f"{games:,} games of {bot}: {one:.1f} s on one core, {two:.1f} s on two: {one / two:.2f} times")


if __name__ == "__main__":
    main(*sys.argv[1:])
