"""Journeys and trading posts."""

import pytest

from tests.rules.scene import RICH, Scene, change, steps

# Wilhelm's posts, a journey a round: 4, then 8 (Beijing among them), 9 and 11.
GRAND_TOUR = (
    "venezia alexandria oasis4 adana kochi sumatra",
    "sumatra oasis10 beijing xian oasis6 karachi ormuz",
    "ormuz karachi oasis6 xian beijing oasis8 lan-zhou",
    "lan-zhou kashgar oasis5 samarcanda",
)
# Two posts a round for the Polos.
POLOS_TOUR = (
    ("venezia alexandria", "venezia oasis1 moscow"),
    ("alexandria oasis4 adana", "moscow anxi"),
    ("adana kochi", "anxi karakorum"),
    ("kochi sumatra", "karakorum oasis7 oasis8 lan-zhou"),
)


def points_for(scene: Scene, *paths: str) -> int:
    before = scene.player().vp
    return scene.travel(*paths).player().vp - before


def polos_with_eight_posts() -> Scene:
    scene = Scene("polos", players=2, extra=RICH)
    for paths in POLOS_TOUR:
        scene.travel(*paths).next_round()
    return scene


def test_a_step_follows_a_route_and_pays_its_toll():
    scene = Scene(extra="1 camel").play("travel with 2 3")
    assert scene.legal() == {"step venezia alexandria", "step venezia oasis1", "step venezia oasis2"}
    assert scene.gain("step venezia oasis2") == {"coin": -3, "camel": -3}


def test_a_step_may_go_back_and_pays_the_toll_again():
    scene = Scene(extra=RICH).play("travel with 2 3")
    assert scene.gain(*steps("venezia oasis2 venezia")) == {"coin": -7, "camel": -6}


def test_only_steps_that_can_be_paid_for_are_legal():
    scene = Scene().play("travel with 2 3")
    assert "step venezia oasis2" not in scene.legal()
    assert scene.play("step venezia alexandria").legal("step") == {
        "step alexandria venezia",
        "step alexandria oasis4",
    }


@pytest.mark.parametrize(("coins", "possible"), [(6, False), (7, True)])
def test_a_step_needs_its_fare_and_its_toll_together(coins, possible):
    scene = Scene(extra=f"{coins} coin").play("travel with 2 3", "step venezia alexandria")
    assert ("step alexandria oasis3" in scene.legal()) is possible


def test_the_fare_is_paid_step_by_step():
    scene = Scene(extra=RICH).play("travel with 6 6")
    fares = [-scene.gain(step).get("coin", 0) for step in steps("venezia oasis1 " * 3 + "venezia")]
    assert fares == [3, 4, 5, 0, 6, 0]


def test_the_fourth_step_needs_no_coin():
    scene = Scene(extra="5 coin").play("travel with 6 6", *steps("venezia oasis1 venezia oasis1"))
    assert (scene.player().coin, "step oasis1 moscow" in scene.legal()) == (0, True)


def test_a_journey_has_at_most_as_many_steps_as_its_value():
    assert Scene(extra=RICH).play("travel with 2 6", *steps("venezia oasis1 venezia")).is_free


def test_the_first_step_of_a_paid_journey_must_be_made():
    scene = Scene().play("travel with 2 3")
    assert "stop" not in scene.legal()
    assert "stop" in scene.play("step venezia oasis1").legal()


def test_a_journey_ends_by_itself_when_no_step_can_be_paid_for():
    assert Scene().play("travel with 6 6", *steps("venezia oasis1 venezia")).is_free


def test_travel_needs_a_first_step_that_can_be_paid_for_after_the_fee():
    scene = Scene(hands=["", "4 5 6 6 6"]).travel("venezia oasis1").play("end")
    assert scene.player(2).coin == 5 + 3
    assert scene.legal("travel") == {"travel with 4 5", "travel with 4 6", "travel with 5 6"}


def test_a_free_journey_has_tolls_but_no_fare():
    scene = Scene(starting="S1", extra=RICH).play("complete S1")
    assert scene.gain("step venezia oasis2") == {"camel": -3}


def test_a_free_journey_may_stop_before_its_first_step():
    scene = Scene(starting="S1", extra=RICH).play("complete S1", "stop")
    assert (scene.is_free, scene.player().figures) == (True, ("venezia",))


def test_a_post_is_placed_only_where_the_journey_ends():
    player = Scene(extra=RICH).travel("venezia oasis1 moscow anxi").player()
    assert (player.posts, player.posts_left) == (("anxi",), 8)


@pytest.mark.parametrize("path", ["venezia oasis1", "venezia alexandria venezia"])
def test_oases_and_venezia_take_no_posts(path):
    assert Scene().travel(path).player().posts == ()


def test_a_player_has_one_post_in_a_place():
    scene = Scene(extra=RICH).travel("venezia oasis1 moscow anxi").next_round()
    before = scene.holdings(1)
    scene.travel("anxi moscow anxi")
    assert change(before, scene.holdings(1)) == {"coin": -7, "camel": -6}
    assert scene.player().posts_left == 8


def test_a_town_gives_its_income_at_once():
    scene = Scene(extra=RICH).play("travel with 6 6", *steps("venezia oasis1 moscow anxi"))
    assert scene.gain("stop") == {"coin": 5}


def test_a_citys_tile_goes_to_the_first_post_only():
    scene = Scene(tiles="T6").play("travel with 2 3", "step venezia alexandria")
    assert scene.gain("stop") == {"gold": 2}
    assert "alexandria" not in scene.view.tiles
    second = scene.play("end", "travel with 2 3", "step venezia alexandria").answer().player(2)
    assert (second.posts, second.gold) == (("alexandria",), 0)


def test_beijings_slots_are_taken_best_first():
    scene = Scene("carpini", "kubilai", extra=RICH).travel("venezia oasis1 oasis9 beijing")
    assert scene.view.beijing == (2, 1)
    assert [score["beijing"] for score in scene.finish()] == [7, 10, 0]


def test_the_eighth_post_scores_five_and_the_ninth_ten():
    scene = Scene("polos", players=2, extra=RICH)
    points = []
    for paths in (*POLOS_TOUR, ("lan-zhou kashgar",)):
        points.append(points_for(scene, *paths))
        if scene.game.round < 5:
            scene.next_round()
    kochi = 3
    assert points == [0, 0, kochi, 5, 10]


def test_with_no_post_left_one_must_be_moved_even_one_just_placed():
    scene = polos_with_eight_posts().travel("sumatra oasis10 beijing", "lan-zhou kashgar")
    assert "beijing" in scene.player().posts
    assert scene.legal() == {f"relocate {place}" for place in scene.player().posts}
    assert len(scene.legal()) == 9


def test_a_moved_post_scores_nothing_but_earns_what_its_new_place_gives():
    scene = polos_with_eight_posts().travel("sumatra oasis10 beijing", "lan-zhou kashgar")
    assert scene.gain("relocate moscow", "take 1 silk 1 gold") == {"silk": 1, "gold": 1}
    assert set(scene.player().posts) & {"moscow", "kashgar"} == {"kashgar"}


def test_posts_are_placed_in_the_order_first_entered():
    scene = polos_with_eight_posts().travel("lan-zhou kashgar", "sumatra oasis10 beijing")
    assert set(scene.player().posts) & {"beijing", "kashgar"} == {"kashgar"}


def test_the_places_to_get_posts_are_fixed_before_any_is_placed():
    scene = Scene("wilhelm", players=2, extra=RICH)
    for path in GRAND_TOUR:
        scene.travel(path).next_round()
    scene.travel("samarcanda oasis2 venezia alexandria venezia oasis1 moscow").play("relocate alexandria")
    assert scene.is_free
    assert "alexandria" not in scene.player().posts


def test_when_a_post_leaves_beijing_those_below_move_up():
    scene = Scene("wilhelm", "carpini", players=2, extra=[RICH, RICH])
    for path in GRAND_TOUR[:3]:
        scene.travel(path).next_round()
    scene.play("coins with 2", "end").travel("venezia oasis1 oasis9 beijing").play("end")
    scene.travel(GRAND_TOUR[3]).next_round()
    assert scene.view.beijing == (1, 2)
    scene.travel("samarcanda oasis2 venezia oasis1 moscow").play("relocate beijing")
    assert [score["beijing"] for score in scene.finish()] == [0, 10]


def test_wilhelms_eleventh_post_scores_ten():
    scene = Scene("wilhelm", players=2, extra=RICH)
    points = []
    for path in GRAND_TOUR:
        points.append(points_for(scene, path))
        scene.next_round()
    kochi = 3
    assert points == [kochi, 5, 10, 10]
    assert (len(scene.player().posts), scene.player().posts_left) == (11, 0)


def test_all_posts_are_placed_before_their_rewards_are_settled_as_one():
    scene = Scene("wilhelm", tiles="T10 T7", extra=RICH).travel("venezia alexandria venezia oasis1 moscow")
    assert set(scene.player().posts) == {"alexandria", "moscow"}
    assert scene.legal() == {"take 1 pepper", "take 1 silk", "take 1 gold"}
    assert "step moscow anxi" in scene.play("take 1 gold").legal()


def test_a_journey_inside_another_leaves_the_turn_order_alone():
    scene = Scene(tiles="T9 T10", extra=RICH).travel("venezia oasis1 moscow").play("step moscow anxi")
    assert (scene.seat, set(scene.player().posts)) == (1, {"moscow", "anxi"})
    assert scene.legal("coins") == set()
    assert scene.play("end").seat == 2
