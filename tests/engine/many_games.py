"""Many games of every kind, for a checked build to watch: `python -m tests.engine.many_games N`."""

import sys
from itertools import cycle

import marcopolo
from marcopolo.bots import measures
from tests.engine.misuse import BOTS
from tests.engine.random_games import new_game, play_out


def bots_game(seed: int) -> None:
    game = new_game(seed)
    names = cycle(BOTS[seed % len(BOTS) :] + BOTS)
    bots = [marcopolo.bot(next(names), seed=seed) for _ in range(game.players)]
    while not game.is_over:
        game.play(bots[game.seat - 1].choose(game.view(game.seat)))


def main(games: int) -> None:
    # Nine games meet each handicap with each player count. Bots are slow to check, so a short run has three
    # that meet each once. Most games are played in the kernel, which is quickest.
    bots_seeds = range(max(9, games // 40_000)) if games > 20_000 else (2, 3, 7)
    by_bots, steered = len(bots_seeds), max(9, games // 20)
    playouts = max(0, -((by_bots + steered - games) // 3))
    for seed in bots_seeds:
        bots_game(seed)
    print(f"{by_bots:,} games by bots, over every player count and handicap", flush=True)
    for seed in range(steered):
        play_out(new_game(seed), seed)
    print(f"{steered:,} random games, likewise", flush=True)
    for players in (2, 3, 4):
        measures.playouts(players, playouts, players)
        print(f"{playouts:,} random games of {players} players, inside the kernel", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
