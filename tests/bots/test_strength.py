"""Floors under docs/contributors/figures.md, low enough for the few games that a test can play."""

import pytest

from tests.bots.matches import mean_score, self_play, share_won


def test_merchants_use_the_whole_game():
    games = self_play("merchant", 3, 60)
    moves = [text.split()[0] for game in games for _, text in game.history()]
    assert mean_score(games) > 55
    assert mean_score(games, "goals") > 4
    assert moves.count("complete") / 180 > 4
    assert moves.count("card") / 180 > 1


@pytest.mark.parametrize(
    ("name", "lowest", "highest"), [("novice", 40, 52), ("explorer", 74, 83), ("master:0", 85, 110)]
)
def test_mean_scores_with_three_players(name, lowest, highest):
    assert lowest < mean_score(self_play(name, 3, 20 if name == "master:0" else 60)) < highest


@pytest.mark.parametrize(
    ("name", "below", "deals"),
    [
        ("novice", "random", 20),
        ("merchant", "novice", 150),
        ("explorer", "merchant", 150),
        ("navigator", "explorer", 40),
        ("master:0", "navigator", 15),
    ],
)
def test_each_rung_beats_the_one_below(name, below, deals):
    assert share_won(name, below, deals) >= 0.7
