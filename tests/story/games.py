"""Random games for the story's tests, move by move."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from marcopolo import Game
from tests.engine.random_games import positions

SEEDS = range(180 if os.environ.get("MARCOPOLO_SOAK") == "1" else 18)


class Played(NamedTuple):
    before: Game
    move: str
    after: Game


def moves_of(seed: int) -> Iterator[Played]:
    before = None
    for game in positions(seed, auto_roll=False):
        after = game.copy()
        if before:
            yield Played(before, after.history()[-1][1], after)
        before = after


def decisions(seed: int, every: int = 1) -> Iterator[Game]:
    """Positions where somebody chooses: one in so many."""
    for number, game in enumerate(positions(seed, auto_roll=False)):
        if game.legal_moves() and (number % every == 0 or not game.round):
            yield game
