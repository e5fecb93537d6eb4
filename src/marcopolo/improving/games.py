"""Bots' games, to measure them by and to find puzzles in."""

from collections.abc import Sequence

from marcopolo.bots import bot
from marcopolo.game import Game
from marcopolo.story.turns import ends_turn


def bots_game(names: Sequence[str], seed: int) -> str:
    """Its record."""
    game = Game(len(names), seed=seed)
    turn_starts(game, names, seed)
    return game.record()


def turn_starts(game: Game, names: Sequence[str], seed: int) -> list[Game]:
    """Plays the game to its end, and gives the position before each turn."""
    bots = [bot(name, seed=seed * len(names) + at) for at, name in enumerate(names)]
    starts, is_in_turn = [], False
    while seat := game.seat:
        view = game.view(seat)
        if view.phase == "turn" and not is_in_turn:
            starts.append(game.copy())
        move = bots[seat - 1].choose(view)
        is_in_turn = view.phase == "turn" and not ends_turn(move)
        game.play(move)
    return starts
