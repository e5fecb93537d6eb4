"""How fast the engine is, on one core. A decision is one choice by a player; rolls do not count."""

import hashlib
import random
import time
from collections.abc import Callable
from itertools import count, repeat
from typing import Protocol

from marcopolo import COMPILED, Game
from marcopolo.bots import measures

# Does a batch of work, and says how many things it did.
Work = Callable[[], int]

PLAYERS = 4
# Batches long enough to hide the cost of reading the clock.
BATCH = 100 if COMPILED else 1


class Copyable(Protocol):
    def copy(self) -> object: ...


def rate(work: Work, seconds: float) -> float:
    """Things done in a second of CPU time, which a busy machine disturbs less than the wall clock."""
    work()
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        done += work()
    return done / spent


def playouts() -> Work:
    seeds = count()
    return lambda: measures.playouts(PLAYERS, BATCH, next(seeds))[0]


def python_loop() -> Work:
    """Whole random games as a user writes them, the deal included."""
    seeds, choice = count(), random.Random(1).choice

    def play() -> int:
        decisions = 0
        for _ in range(BATCH):
            game = Game(PLAYERS, seed=next(seeds))
            while moves := game.legal_moves():
                game.play(choice(moves))
                decisions += 1
        return decisions

    return play


def midgame() -> Game:
    game, choice = Game(PLAYERS, seed=1), random.Random(1).choice
    while game.round < 3:
        game.play(choice(game.legal_moves()))
    for _ in range(20):
        game.play(choice(game.legal_moves()))
    return game


def copies(game: Copyable) -> Work:
    def copy() -> int:
        for _ in repeat(None, 1000):
            game.copy()
        return 1000

    return copy


def searches() -> Work:
    seeds = count()
    return lambda: measures.searched_positions(1, next(seeds))


def signature() -> str:
    """A digest of fixed games. It changes with the rules, and never with a speed-up."""
    games = [measures.playouts(players, 20, 1) for players in (2, 3, 4)]
    return hashlib.sha256(repr(games).encode()).hexdigest()[:16]


def measure(seconds: float) -> dict[str, float | str]:
    timed: dict[str, Work] = {
        "playout_decisions_per_s": playouts(),
        "python_decisions_per_s": python_loop(),
        "copies_per_s": copies(midgame()),
        "searched_positions_per_s": searches(),
        "evaluations_per_s": lambda: measures.evaluations(100 * BATCH),
    }
    rates = {name: round(rate(work, seconds)) for name, work in timed.items()}
    return {**rates, "state_bytes": measures.state_bytes(), "compiled": COMPILED, "signature": signature()}
