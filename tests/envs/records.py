"""Records to start from."""

import random

from marcopolo import Game


def cut_record(players: int) -> str:
    """A random game, up to when it is in round 3 or 4, all have points, and the last seat decides."""
    for seed in range(1000):
        game, chance = Game(players, seed=seed), random.Random(seed)
        while not game.is_over:
            if game.seat == players and game.round in (3, 4) and all(s["track"] for s in game.scores()):
                return game.record()
            game.play(chance.choice(game.legal_moves()))
    raise AssertionError("no such game")
