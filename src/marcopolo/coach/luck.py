"""What a roll or a draw gave a player, against what it gives on average."""

import random
from statistics import fmean

from marcopolo.bots.analysis import outlook
from marcopolo.coach.effort import EFFORT
from marcopolo.game import Game


def of_roll(before: Game, after: Game, seat: int) -> float:
    colours = before.dice_to_roll
    # Each die shows high and low faces equally often, which takes most of the noise out of the mean.
    faces = [2, 5, 1, 6, 3, 4][: EFFORT.outcomes]
    if len(colours) > 1:
        faces *= EFFORT.outcomes // len(faces)
    rng = random.Random(0)
    rolls = zip(*(rng.sample(faces, len(faces)) for _ in colours), strict=True)
    moves = ["roll " + " ".join(map("{}{}".format, colours, roll)) for roll in rolls]
    return _expected(after, seat) - fmean(_expected_after(before.copy(), move, seat) for move in moves)


def of_draw(before: Game, move: str, after: Game, seat: int) -> float:
    view = before.view(seat)
    scores = []
    for seed in range(EFFORT.outcomes):
        game = view.sample(seed, auto_roll=False)
        is_secret = move.startswith("keep") and game.seat != seat
        scores.append(_expected_after(game, str(game.legal_moves()[0]) if is_secret else move, seat))
    return _expected(after, seat) - fmean(scores)


def _expected_after(game: Game, move: str, seat: int) -> float:
    game.play(move)
    return _expected(game, seat)


def _expected(game: Game, seat: int) -> float:
    return outlook(game.view(seat)).score
