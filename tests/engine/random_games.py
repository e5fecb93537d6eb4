"""Seeded random games over every set-up, steered towards the corners of the rules.

`python -m tests.engine.random_games N` plays N of them and prints a digest of their records.
"""

import hashlib
import random
import sys
from collections.abc import Iterator

from marcopolo import MOVES, Game, Move

LARGEST = "999 coin 999 camel 999 pepper 999 silk 999 gold 999 vp"
HANDICAPS = ("", "40 coin 15 camel 3 pepper 3 silk 3 gold", LARGEST)

# Uniform play spends its dice at the bazaar and never runs out of posts.
KEEN = {"travel", "step", "card", "trade", "complete", "contracts", "pick", "buy"}
ACCEPTED = [1.0 if str(move).split()[0] in KEEN else 0.1 for move in MOVES]


def new_game(seed: int, *, auto_roll: bool = True) -> Game:
    """Any nine seeds in a row hold each player count with each size of handicap."""
    rng = random.Random(seed)
    players, handicap = 2 + seed % 3, HANDICAPS[seed // 3 % 3]
    header = Game(
        players,
        seed=seed,
        characters=rng.choice(["random", "random", "draft"]),
        fee=rng.choice(["opponent", "bank"]),
        goal_choice=rng.random() < 0.5,
        random_incomes=rng.random() < 0.5,
        auto_roll=False,
    ).record()
    if handicap:
        header += "".join(f"extra {seat} {handicap}\n" for seat in range(1, players + 1))
    return Game.from_record(header, seed=seed, auto_roll=auto_roll)


def pick(game: Game, rng: random.Random) -> Move | str:
    if game.dice_to_roll:
        return "roll " + " ".join(f"{colour}{rng.randint(1, 6)}" for colour in game.dice_to_roll)
    moves = game.legal_moves()
    while True:
        move = moves[int(rng.random() * len(moves))]
        if rng.random() < ACCEPTED[int(move)]:
            return move


def positions(seed: int, *, auto_roll: bool = True) -> Iterator[Game]:
    """One game, yielded before each of its moves and at its end."""
    game, rng = new_game(seed, auto_roll=auto_roll), random.Random(seed)
    while not game.is_over:
        yield game
        game.play(pick(game, rng))
    yield game


def play_out(game: Game, seed: int) -> Game:
    rng = random.Random(seed)
    while not game.is_over:
        game.play(pick(game, rng))
    return game


def digest(games: int) -> str:
    summary = hashlib.sha256()
    for seed in range(games):
        game = play_out(new_game(seed), seed)
        summary.update(repr((game.record(), game.scores(), game.winners())).encode())
    return summary.hexdigest()


if __name__ == "__main__":
    print(digest(int(sys.argv[1])))
