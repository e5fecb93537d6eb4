"""The cost of a decision here, in catanatron and in OpenSpiel's backgammon: one core, one run.

    uv run --group peers --extra envs python benchmarks/peers.py

These are different games, so this compares the cost of a decision and nothing more. A decision is
one choice by a player; chance is paid for but not counted. Each side is timed in CPU time, in
turns, and its best turn is kept.
"""

import os
import random
import shutil
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

import pyspiel
from catanatron import Color, RandomPlayer
from catanatron import Game as Catan

import marcopolo
from marcopolo.lab import speed

TURNS, SECONDS = 5, 0.6
SEEDS = count(1)


class CountingPlayer(RandomPlayer):
    """Counts every call, even where the only choice is to roll: that favours catanatron."""

    decisions = 0

    def decide(self, game, playable_actions):
        self.decisions += 1
        return random.choice(playable_actions)


def catan_game() -> int:
    players = [CountingPlayer(color) for color in Color]
    Catan(players, seed=next(SEEDS)).play()
    return sum(player.decisions for player in players)


def catan_copies() -> speed.Work:
    def new() -> Catan:
        return Catan([RandomPlayer(color) for color in Color], seed=1)

    whole = new()
    whole.play()
    game = new()
    while len(game.state.actions) < len(whole.state.actions) // 2:
        game.play_tick()
    return speed.copies(game)


def backgammon_games() -> speed.Work:
    backgammon, choice = pyspiel.load_game("backgammon"), random.Random(1).choice

    def play() -> int:
        state, decisions = backgammon.new_initial_state(), 0
        while not state.is_terminal():
            # Rolls are drawn evenly from the list, which is the cheapest way and so favours OpenSpiel.
            decisions += not state.is_chance_node()
            state.apply_action(choice(state.legal_actions()))
        return decisions

    return play


def uncompiled_loop(folder: str) -> float:
    code = f"from marcopolo.lab.speed import *; assert not COMPILED; print(rate(python_loop(), {SECONDS}))"
    environment = os.environ | {"PYTHONPATH": folder}
    return float(subprocess.check_output([sys.executable, "-c", code], env=environment))


def measure() -> dict[str, float]:
    work = {
        "catanatron": catan_game,
        "catanatron copies": catan_copies(),
        "backgammon": backgammon_games(),
        "Python loop": speed.python_loop(),
        "playouts": speed.playouts(),
        "copies": speed.copies(speed.midgame()),
    }
    best = dict.fromkeys([*work, "uncompiled Python loop"], 0.0)
    with tempfile.TemporaryDirectory() as folder:
        extensions = shutil.ignore_patterns("*.so", "*.pyd")
        shutil.copytree(Path(marcopolo.__file__).parent, Path(folder, "marcopolo"), ignore=extensions)
        for _ in range(TURNS):
            for name in best:
                rate = speed.rate(work[name], SECONDS) if name in work else uncompiled_loop(folder)
                best[name] = max(best[name], rate)
    return best


def main() -> None:
    if not marcopolo.COMPILED:
        sys.exit("The engine is not compiled: install a C compiler, then the project again.")
    print(f"Measuring for about {7 * TURNS * SECONDS:.0f} s of CPU time...", file=sys.stderr)
    rates = measure()
    print("| Ours | a second | Theirs | a second | Ratio | Target |\n|---|--:|---|--:|--:|--:|")
    for ours, theirs, target in (
        ("Python loop", "catanatron", 25),
        ("Python loop", "backgammon", 8),
        ("playouts", "catanatron", 80),
        ("copies", "catanatron copies", 30),
        ("uncompiled Python loop", "catanatron", 1),
    ):
        ratio = rates[ours] / rates[theirs]
        print(f"| {ours} | {rates[ours]:,.0f} | {theirs} | {rates[theirs]:,.0f} | {ratio:.1f} | {target} |")


if __name__ == "__main__":
    main()
