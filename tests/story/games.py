"""Games for the story's tests, move by move: random ones by their seed, and recorded ones."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from marcopolo import Game, story
from tests.engine import random_games
from tests.hosting import SOAK

SEEDS = range(180 if SOAK else 18)
RECORDS = Path(__file__).parents[1] / "engine/games"
# Random players seldom run out of posts, and the recorded ones do.
GAMES = [*SEEDS, *sorted(path.name for path in RECORDS.glob("*.txt"))]


class Played(NamedTuple):
    before: Game
    move: str
    after: Game


def positions(name: int | str) -> Iterator[Game]:
    if isinstance(name, int):
        yield from random_games.positions(name, auto_roll=False)
        return
    retelling = story.Retelling(Game.from_record((RECORDS / name).read_bytes()))
    yield retelling.game
    for _ in retelling:
        yield retelling.game


def moves_of(name: int | str) -> Iterator[Played]:
    before = None
    for game in positions(name):
        after = game.copy()
        if before:
            yield Played(before, after.history()[-1][1], after)
        before = after


def decisions(name: int | str, every: int = 1) -> Iterator[Game]:
    """Positions where somebody chooses: one in so many."""
    for number, game in enumerate(positions(name)):
        if game.legal_moves() and (number % every == 0 or not game.round):
            yield game
