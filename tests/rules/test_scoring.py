"""The end."""

import pytest

from tests.rules.scene import RICH, Scene

# Five dice in the purse in each of five rounds.
IDLE_COINS = 75


def test_the_total_is_the_track_and_five_more_parts():
    scene = Scene("kubilai", starting="S3", goals="G4 G1", extra="7 silk 2 vp").play("complete S3")
    score = scene.travel("beijing xian").play("income ormuz").finish()[0]
    assert {part: points for part, points in score.items() if part not in ("coins", "total")} == {
        "track": 2 + 3,
        "goals": 1,
        "beijing": 10,
        "goods": 2,
        "contracts": 7,
    }
    assert score["total"] == 25 + scene.player().coin // 10
    assert scene.player().vp == score["track"]


@pytest.mark.parametrize(
    ("goals", "points"),
    [
        ("G2 G5", 0),
        ("G8 G2", 1),
        ("G8 G6", 3),  # a post in one place of each card
        ("G1 G2", 4 + 3),
        ("G1 G8", 4 + 3),  # Alexandria is on both cards, and counts once
        ("G1 G6", 4 + 6),
    ],
)
def test_goals_score_for_whole_cards_and_for_different_places(goals, points):
    scene = Scene("wilhelm", goals=goals, extra=RICH).travel(
        "venezia alexandria oasis4 adana oasis4 alexandria"
    )
    scene.next_round().travel("alexandria venezia oasis1 moscow anxi")
    assert scene.finish()[0]["goals"] == points


def test_four_goal_places_score_ten():
    scene = Scene("wilhelm", goals="G1 G14", extra=RICH).travel(
        "venezia alexandria oasis4 adana oasis4 alexandria"
    )
    scene.next_round().travel("alexandria venezia oasis1 moscow anxi karakorum")
    assert scene.finish()[0]["goals"] == 4 + 7 + 10


@pytest.mark.parametrize(("coins", "points"), [(89, 8), (90, 9)])
def test_each_full_ten_coins_score_one(coins, points):
    assert Scene(extra=f"{coins - IDLE_COINS - 7} coin").finish()[0]["coins"] == points


def test_each_two_goods_score_one_with_a_post_in_beijing_and_camels_are_not_goods():
    goods = "9 camel 1 pepper 1 silk 3 gold"
    scores = Scene("kubilai", "berke", extra=[goods, goods]).finish()
    assert [score["goods"] for score in scores] == [2, 0, 0]


def test_everybody_with_the_most_completed_contracts_scores_seven():
    scene = Scene(starting="S2 S3", extra=[RICH, RICH]).play("complete S2").idle().play("complete S3")
    assert [score["contracts"] for score in scene.finish()] == [7, 7, 0]


def test_fewer_completed_contracts_score_nothing():
    scene = Scene(starting="S2 S3", extra=[RICH, RICH]).play("complete S2").idle()
    scene.play("complete S3", "contracts with 3", "pick C3", "stop", "complete C3")
    assert [score["contracts"] for score in scene.finish()] == [0, 7, 0]


def test_nobody_has_the_most_contracts_when_none_was_completed():
    assert [score["contracts"] for score in Scene().finish()] == [0, 0, 0]


@pytest.mark.parametrize(
    ("extra", "winners"),
    [(["9 camel", "1 vp"], [2]), (["1 camel", ""], [1]), (["", "1 camel"], [2]), (["", ""], [1, 2])],
)
def test_the_highest_total_wins_then_the_most_camels_then_all_who_are_tied(extra, winners):
    scene = Scene("berke", "wilhelm", players=2, extra=extra)
    scene.finish()
    assert list(scene.game.winners()) == winners
