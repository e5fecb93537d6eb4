"""Bots' games, to measure them by and to find puzzles in."""

from collections.abc import Sequence

from marcopolo.bots import bot
from marcopolo.game import Game


def bots_game(names: Sequence[str], seed: int) -> str:
    """Its record."""
    game = Game(len(names), seed=seed)
    bots = [bot(name, seed=seed * len(names) + at) for at, name in enumerate(names)]
    while seat := game.seat:
        game.play(bots[seat - 1].choose(game.view(seat)))
    return game.record()
