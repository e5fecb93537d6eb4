"""Games between bots, and what they scored."""

from statistics import fmean

import marcopolo
from marcopolo import Game


def play(game: Game, names, seed: int = 0, **options) -> Game:
    bots = [marcopolo.bot(name, seed=4 * seed + seat, **options) for seat, name in enumerate(names)]
    while not game.is_over:
        game.play(bots[game.seat - 1].choose(game.view(game.seat)))
    return game


def self_play(name: str, players: int, games: int, **options) -> list[Game]:
    return [play(Game(players, seed=seed), [name] * players, seed, **options) for seed in range(games)]


def mean_score(games, part: str = "total") -> float:
    return fmean(score[part] for game in games for score in game.scores())


def share_won(name: str, rival: str, deals: int) -> float:
    """Of two-player games, each deal from both seats."""
    won = 0
    for seed in range(deals):
        won += play(Game(2, seed=seed), [name, rival], seed).winners() == [1]
        won += play(Game(2, seed=seed), [rival, name], seed).winners() == [2]
    return won / (2 * deals)
