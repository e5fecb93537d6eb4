"""A review finds real mistakes, and tells them from luck."""

import json
import os
import subprocess
import sys
from functools import cache

import pytest

import marcopolo
from marcopolo import Game
from marcopolo.coach import reviews
from marcopolo.coach.words import tell_players
from marcopolo.game import deal_of, from_deal
from marcopolo.workers import open_workers
from tests.coach.games import played_by
from tests.engine.test_views import with_other_secrets
from tests.rules.scene import Scene

SOAK = os.environ.get("MARCOPOLO_SOAK") == "1"


def review_of(game: Game, **options) -> dict:
    return marcopolo.review(game.record(), jobs=1, **options)


@cache
def reviewed() -> tuple[Game, dict, list]:
    game, reports = played_by("random", "master:0", seed=1, characters="draft", goal_choice=True), []
    with open_workers(1) as workers:
        return game, reviews.review(game.record(), 1, workers, reports.append), reports


def test_every_turn_is_reviewed_and_reported_in_order():
    game, review, reports = reviewed()
    history = game.history()
    ends = sum(move == "end" for _, move in history)
    assert reports == review["turns"]
    assert len(review["turns"]) == ends
    for turn in review["turns"]:
        assert history[turn["move"] - 1 :][: len(turn["played"])] == [
            (turn["seat"], m) for m in turn["played"]
        ]
        assert (turn["loss"] == 0) == (turn["better"] == []) == (turn["verdict"] == "best")
    assert review["chart"][-1]["scores"] == [score["total"] for score in game.scores()]


def test_the_better_turn_is_playable_from_the_turns_first_move():
    game, review, _ = reviewed()
    mistakes = [turn for turn in review["turns"] if turn["better"]]
    assert mistakes
    for turn in mistakes:
        again = from_deal(deal_of(game), auto_roll=False)
        for _, move in game.history()[: turn["move"] - 1]:
            again.play(move)
        for move in turn["better"]:
            assert again.seat == turn["seat"]
            again.play(move)
        assert turn["better"] != turn["played"][: len(turn["better"])]


def test_it_ends_with_each_players_costliest_turns():
    _, review, _ = reviewed()
    losses = sorted((turn["loss"] for turn in review["turns"] if turn["seat"] == 1), reverse=True)
    assert [review["turns"][index]["loss"] for index in review["players"][0]["costliest"]] == losses[:3]
    text = "\n".join(tell_players(review, ["Ada", "Bob"]))
    assert text.split("\nAda\n")[1].split("\nBob\n")[0].count("Better: Ada ") == 3


@cache
def blundered() -> tuple[Game, int]:
    """After a sound first round, a player puts every die in the purse."""
    game = played_by("master:0", "master:0", seed=2, rounds=1)
    while game.view(None).phase != "turn":
        game.play(game.legal_moves()[0])
    number = len(game.history()) + 1
    while purses := [move for move in game.legal_moves() if str(move).startswith("purse")]:
        game.play(purses[0])
    game.play("end")
    return game, number


def test_a_planted_blunder_is_found_on_what_the_player_knew():
    game, number = blundered()
    turns = review_of(game)["turns"]
    worst = max(turns, key=lambda turn: turn["loss"])
    assert (worst["move"], worst["verdict"]) == (number, "blunder")
    assert review_of(with_other_secrets(game, worst["seat"]))["turns"][-1] == worst


def test_the_mean_loss_puts_the_ladder_in_order():
    ladder = ("novice", "merchant", "explorer", "master")
    losses = dict.fromkeys(ladder, 0.0)
    games = 12 if SOAK else 4  # each bot in each seat
    for seed in range(games):
        seated = ladder[seed % 4 :] + ladder[: seed % 4]
        review = review_of(played_by(*seated, seed=seed))
        for name, player in zip(seated, review["players"], strict=True):
            losses[name] += player["mean_loss"] / games
    assert list(losses.values()) == sorted(losses.values(), reverse=True)
    assert losses["master"] < 0.3  # noise is not called a mistake


def test_high_dice_are_luck_and_not_play():
    scene = Scene(players=2, hands=["5 5 6 6 6", "2 3 3 3 4"])
    lucky, unlucky = review_of(scene.game)["players"]
    assert lucky["luck"]["dice"] > max(unlucky["luck"]["dice"], 0)
    assert lucky["loss"] == unlucky["loss"] == lucky["luck"]["draws"] == 0


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_the_command(flags):
    game, number = blundered()
    command = [sys.executable, "-m", "marcopolo", "review", "-", *flags]
    printed = subprocess.run(command, input=game.record(), capture_output=True, text=True, check=True).stdout
    if flags:
        turn = json.loads(printed)["turns"][-1]
        assert (turn["move"], turn["loss"] > 0, bool(turn["better"])) == (number, True, True)
    else:
        assert f"Round 2, move {number}: lost" in printed
