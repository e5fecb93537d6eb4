"""`marcopolo bench`, and the games behind its figures."""

import gc
import sys

from typer.testing import CliRunner

from marcopolo import Game
from marcopolo.cli import application, bench
from marcopolo.lab import speed
from tests.engine.random_games import new_game, play_out


def test_no_speed_up_has_changed_the_games():
    assert speed.signature() == "edcdcce004aad928"


def test_bench_labels_each_figure(monkeypatch):
    monkeypatch.setattr(bench, "SECONDS_EACH", 0.02)
    lines = CliRunner().invoke(application(), ["bench"]).stdout.splitlines()
    figures = dict(line.rsplit(maxsplit=1) for line in lines)
    assert list(figures) == list(bench.LABELS.values())
    assert all(int(figure.replace(",", "")) > 0 for figure in list(figures.values())[:-2])


def test_games_leave_nothing_in_memory():
    def use(game: Game) -> object:
        return game.copy().view(1).sample(1).scores(), game.record()

    def blocks_after(games: int) -> int:
        for seed in range(games):
            use(play_out(new_game(seed % 3), seed))
        gc.collect()
        return sys.getallocatedblocks()

    # Python's own caches still grow a little; a leak would cost at least one block a game.
    few = blocks_after(100)
    assert blocks_after(500) - few < 400
