"""What a player may expect, and what a roll or a draw added to it against an average one."""

import random
from collections.abc import Iterable
from statistics import fmean

from marcopolo.coach.effort import WORK
from marcopolo.coach.study import Study
from marcopolo.game import Game

_BEFORE_A_ROLL = 4  # times the samples


def expected_score(game: Game, seat: int) -> float:
    view = game.view(seat)
    has_dice = view.phase == "turn" and view.players[seat - 1].dice
    return _expected(game, seat, WORK.outlook * (1 if has_dice else _BEFORE_A_ROLL))


def of_roll(before: Game, after: Game, seat: int) -> float:
    colours = before.dice_to_roll
    # Each die shows high and low faces equally often, which takes most of the noise out of the mean.
    faces = [2, 5, 1, 6, 3, 4][: WORK.outcomes]
    if len(colours) > 1:
        faces *= WORK.outcomes // len(faces)
    rng = random.Random(0)
    rolls = zip(*(rng.sample(faces, len(faces)) for _ in colours), strict=True)
    moves = ["roll " + " ".join(map("{}{}".format, colours, roll)) for roll in rolls]
    return _luck(after, [_after(before.copy(), move) for move in moves], seat)


def of_draw(before: Game, move: str, after: Game, seat: int) -> float:
    view = before.view(seat)
    games = [view.sample(seed, auto_roll=False) for seed in range(WORK.outcomes)]
    is_secret = move.startswith("keep") and before.seat != seat
    return _luck(
        after, [_after(game, str(game.legal_moves()[0]) if is_secret else move) for game in games], seat
    )


def _luck(real: Game, others: Iterable[Game], seat: int) -> float:
    """All go on with the same dice, so one sample of each will do."""
    return _expected(real, seat, 1) - fmean(_expected(other, seat, 1) for other in others)


def _after(game: Game, move: str) -> Game:
    game.play(move)
    return game


def _expected(game: Game, seat: int, samples: int) -> float:
    if game.is_over:
        return game.scores()[seat - 1]["total"]
    study = Study(game.view(seat))
    if study.view.phase == "turn" and study.found:
        return study.worth(study.found[0], 0).score
    return study.worth(None, samples).score
