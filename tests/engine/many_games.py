"""Many games of every kind, for a checked build to watch: `python -m tests.engine.many_games N`."""

import sys
from itertools import cycle

import marcopolo
from marcopolo.bots import measures
from tests.engine.misuse import BOTS
from tests.engine.random_games import new_game, play_out

BATCH = 1000
# In each batch. The rest are random playouts inside the kernel, which are a hundred times as quick.
STEERED, BY_BOTS = 90, 1


def bots_game(seed: int) -> None:
    game = new_game(seed)
    names = cycle(BOTS[seed % len(BOTS) :] + BOTS)
    bots = [marcopolo.bot(next(names), seed=seed) for _ in range(game.players)]
    while not game.is_over:
        game.play(bots[game.seat - 1].choose(game.view(game.seat)))


def batch(number: int) -> None:
    for seed in range(number * STEERED, (number + 1) * STEERED):
        play_out(new_game(seed), seed)
    # By fours, so that the first batches already meet each handicap and each player count.
    bots_game(4 * number)
    for players in (2, 3, 4):
        measures.playouts(players, (BATCH - STEERED - BY_BOTS) // 3, number)


if __name__ == "__main__":
    batches = -(-int(sys.argv[1]) // BATCH)
    for number in range(batches):
        batch(number)
        if (number + 1) % 20 == 0:
            print(f"{(number + 1) * BATCH:,} games", flush=True)
    print(f"Played {batches * BATCH:,} games, {batches * STEERED:,} of them steered and {batches} by bots")
