"""Games and positions for the coach's tests."""

import marcopolo
from marcopolo import Game
from tests.rules.scene import Scene


def played_by(*names: str, seed: int, rounds: int = 5, **options) -> Game:
    game = Game(len(names), seed=seed, **options)
    bots = [marcopolo.bot(name, seed=seed) for name in names]
    while not game.is_over and game.round <= rounds:
        game.play(bots[game.seat - 1].choose(game.view(game.seat)))
    return game


def in_round(number: int, *characters: str, hands=(), **options) -> Scene:
    """Seat 1's first turn of that round, with two players who have only filled their purses."""
    scene = Scene(*characters, players=2, hands=hands if number == 1 else (), **options)
    for later in range(2, number + 1):
        scene.next_round(*(hands if later == number else ()))
    return scene


def turn_of(analysis, moves: list[str]):
    return next(turn for turn in analysis.turns if turn.moves[: len(moves)] == moves)
