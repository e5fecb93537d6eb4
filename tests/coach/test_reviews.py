"""A review finds real mistakes, and tells them from luck."""

import json
import subprocess
import sys
from functools import cache

import pytest

import marcopolo
from marcopolo import Game
from marcopolo.coach import reviews
from marcopolo.coach.stretches import stretches
from marcopolo.coach.words import tell_players
from marcopolo.game import deal_of, from_deal
from marcopolo.workers import open_workers
from tests.coach.games import played_by, turn_of
from tests.engine.test_views import with_other_secrets
from tests.hosting import SOAK
from tests.rules.scene import Scene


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


def test_the_draft_and_the_goals_are_judged():
    game, review, _ = reviewed()
    openings = review["openings"]
    assert [(each["move"], each["seat"], *each["played"]) for each in openings] == [
        (number, *made) for number, made in enumerate(game.history()[:4], 1)
    ]
    assert [each["kind"] for each in openings] == ["draft", "draft", "goals", "goals"]
    assert all((each["loss"] > 0) == (each["better"] != []) for each in openings)


def test_the_chance_of_winning_is_charted():
    _, review, _ = reviewed()
    assert all(sum(point["chances"]) == pytest.approx(1, abs=0.002) for point in review["chart"])
    assert review["chart"][len(review["chart"]) // 2]["chances"][1] > 0.9
    assert review["chart"][-1]["chances"] == [0, 1]


def test_the_board_gives_the_reviews_numbers():
    game, review, _ = reviewed()
    starts = {part.moves_before + 1: part.start for part in stretches(game.record())}
    chart = {point["moves"] + 1: point for point in review["chart"]}
    faulty = [
        turn
        for turn in review["turns"]
        if turn["loss"] and not any(event["type"] in ("roll", "draw") for event in turn["events"])
    ]
    assert len(faulty) > 3
    for turn in faulty[:: len(faulty) // 3]:
        analysis = marcopolo.analyse(starts[turn["move"]].view(turn["seat"]), [turn["played"]])
        assert analysis.turns[0].moves == turn["better"]
        assert round(turn_of(analysis, turn["played"]).behind, 1) == turn["loss"]
        assert [round(chance, 3) for chance in analysis.chances] == chart[turn["move"]]["chances"]


UNEVEN_HANDS = {1: "roll 6 6 6 6 6", 2: "roll 3 3 3 3 3"}


def swung_by_a_roll() -> Game:
    """The second round opens with uneven hands."""
    game = Game(2, seed=2, characters=["berke", "carpini"], auto_roll=False)
    bot = marcopolo.bot("master:0", seed=1)
    while game.round < 2 or game.view(None).phase != "turn" or game.history()[-1] != (1, "end"):
        if len(game.dice_to_roll) > 1:
            game.play(UNEVEN_HANDS[game.seat] if game.round == 2 else "roll 2 3 4 4 5")
        else:
            game.play(
                f"roll {game.dice_to_roll[0]}4" if game.dice_to_roll else bot.choose(game.view(game.seat))
            )
    return game


def test_a_swing_names_the_roll_that_caused_it_and_none_is_told_without_a_cause():
    game = swung_by_a_roll()
    found, history = [swing for swing in review_of(game)["swings"] if swing["seat"] == 1], game.history()
    swing = found[-1]
    assert (swing["cause"], swing["by"], history[swing["move"] - 1]) in [
        ("roll", seat, (seat, hand)) for seat, hand in UNEVEN_HANDS.items()
    ]
    assert swing["chances"][1] > swing["chances"][0]
    assert all(each["cause"] == "roll" or each["lost"] for each in (*found, *reviewed()[1]["swings"]))


@cache
def blundered(sound_rounds: int = 1) -> tuple[Game, int]:
    """After so many rounds, a player puts every die in the purse."""
    game = played_by("master:0", "master:0", seed=2, rounds=sound_rounds)
    while game.view(None).phase != "turn":
        game.play(game.legal_moves()[0])
    number = len(game.history()) + 1
    while purses := [move for move in game.legal_moves() if str(move).startswith("purse")]:
        game.play(purses[0])
    game.play("end")
    return game, number


@cache
def review_of_the_blunder() -> dict:
    return review_of(blundered()[0])


def test_a_planted_blunder_is_found_on_what_the_player_knew():
    game, number = blundered()
    turns = review_of_the_blunder()["turns"]
    worst = max(turns, key=lambda turn: turn["loss"])
    assert (worst["move"], worst["verdict"]) == (number, "blunder")
    assert review_of(with_other_secrets(game, worst["seat"]))["turns"][-1] == worst


def test_the_mean_loss_puts_the_ladder_in_order():
    ladder = ("novice", "merchant", "explorer", "master")
    losses = dict.fromkeys(ladder, 0.0)
    games = 12 if SOAK else 4  # each bot in each seat
    rounds = 5 if SOAK else 1
    for seed in range(games):
        seated = ladder[seed % 4 :] + ladder[: seed % 4]
        review = review_of(played_by(*seated, seed=seed, rounds=rounds))
        for name, player in zip(seated, review["players"], strict=True):
            losses[name] += player["mean_loss"] / games
    assert min(losses["novice"], losses["merchant"]) > losses["explorer"] > losses["master"]
    assert not SOAK or losses["novice"] > losses["merchant"]
    assert losses["master"] < 0.3  # noise is not called a mistake


def test_high_dice_are_luck_and_not_play():
    scene = Scene(players=2, hands=["5 5 6 6 6", "2 3 3 3 4"])
    lucky, unlucky = review_of(scene.game)["players"]
    assert lucky["luck"]["dice"] > max(unlucky["luck"]["dice"], 0)
    assert lucky["loss"] == unlucky["loss"] == lucky["luck"]["draws"] == 0


def command(*words: str, **options) -> subprocess.CompletedProcess:
    line = [sys.executable, "-m", "marcopolo", "review", *words]
    return subprocess.run(line, capture_output=True, text=True, **options)


def test_the_command_tells_why():
    game, number = blundered(0)
    told = command("-", "--jobs", "1", "--effort", "1.5", input=game.record(), check=True).stdout
    assert "Why:" in told.split(f"Round 1, move {number}: lost")[1]


def test_the_command_takes_many_files_and_prints_what_the_library_gives_on_any_number_of_cores(tmp_path):
    games = {tmp_path / "long.txt": blundered()[0], tmp_path / "short.txt": Game(2, seed=1)}
    for path, game in games.items():
        path.write_text(game.record(), encoding="utf-8")
    printed = command(*map(str, games), "--json", "--jobs", "2", check=True).stdout
    expected = [review_of_the_blunder(), review_of(games[tmp_path / "short.txt"])]
    assert list(map(json.loads, printed.splitlines())) == expected
    for wrong, cause in (([str(tmp_path / "none.txt")], "none.txt"), (["--effort", "0"], "above 0")):
        refused = command(*map(str, games), *wrong)
        assert (refused.returncode, refused.stdout, cause in refused.stderr) == (2, "", True)
