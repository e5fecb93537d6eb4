"""Coins, the bazaar, the Khan's favour, and the bonus actions on dice."""

import pytest

from tests.rules.scene import RICH, Scene


def test_the_coins_space_gives_five():
    assert Scene().gain("coins with 2") == {"coin": 5}


@pytest.mark.parametrize(
    ("move", "reward"),
    [
        ("bazaar camel 6 with 6", {"camel": 6}),
        ("bazaar pepper 5 with 6", {"coin": 2, "pepper": 3}),
        ("bazaar silk 5 with 6 6", {"coin": 1, "camel": 1, "silk": 3}),
        ("bazaar gold 3 with 4 6 6", {"camel": 2, "gold": 2}),
    ],
)
def test_the_bazaar_gives_the_reward_of_the_chosen_level(move, reward):
    assert Scene().gain(move) == reward


def test_any_level_up_to_the_value_may_be_taken():
    moves = {move for move in Scene().legal("bazaar camel") if move.endswith("with 3")}
    assert moves == {f"bazaar camel {level} with 3" for level in (1, 2, 3)}


def test_the_gold_rows_fifth_level_includes_a_free_step():
    scene = Scene(hands="5 5 5 5 5")
    assert scene.gain("bazaar gold 5 with 5 5 5", "step venezia oasis1") == {"gold": 3}
    assert scene.is_free


def test_the_khan_gives_two_camels_and_a_good():
    assert Scene().gain("khan with 2", "take 1 silk") == {"camel": 2, "silk": 1}


def test_a_die_at_the_khan_is_at_least_the_one_before_it():
    assert Scene().play("khan with 4", "take 1 gold", "end").legal("khan") == {"khan with 4", "khan with 6"}


@pytest.mark.parametrize("fee", ["opponent", "bank"])
def test_the_khan_charges_no_fee(fee):
    scene = Scene(fee=fee).play("khan with 4", "take 1 gold", "end")
    assert scene.gain("khan with 6", "take 1 gold") == {"camel": 2, "gold": 1}


def test_the_khans_slots_are_one_space_for_a_players_colour():
    scene = Scene(extra=RICH).play("khan with 2", "take 1 gold", "buy black", "roll b5").next_turn()
    assert scene.legal("khan") == {"khan with b5"}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_khan_has_four_slots_neutral_dice_included(players):
    scene = Scene(players=players, extra=RICH)
    for _ in range(players):
        scene.play("khan with 2", "take 1 gold", "end")
    assert scene.play("buy black", "roll b6").legal("khan") == set()


def test_the_purse_gives_three_coins_with_no_fee_and_no_colour_rule():
    scene = Scene(fee="bank").idle()
    assert scene.gain("purse with 6", "purse with 6") == {"coin": 6}
    assert sorted(scene.player(2).dice) == ["2", "3", "4"]


def test_a_reroll_costs_a_camel():
    scene = Scene()
    assert scene.gain("reroll 2", "roll 5") == {"camel": -1}
    assert sorted(scene.player().dice) == ["3", "4", "5", "6", "6"]


def test_a_rerolled_die_keeps_its_colour():
    scene = Scene("matteo").play("reroll w5")
    assert (scene.game.dice_to_roll, scene.legal()) == (("w",), set())
    assert "w1" in scene.play("roll w1").player().dice


def test_a_low_reroll_earns_no_compensation():
    assert Scene(hands="1 2 3 4 5").play("reroll 5", "roll 1").is_free


def test_adjusting_a_die_by_one_costs_two_camels():
    scene = Scene()
    assert scene.gain("adjust 4 to 5") == {"camel": -2}
    assert sorted(scene.player().dice) == ["2", "3", "5", "6", "6"]
    assert scene.legal("adjust") == scene.legal("reroll") == set()


def test_a_die_stays_within_one_and_six():
    assert Scene(hands="1 3 6 6 6").legal("adjust") == {
        "adjust 1 to 2",
        "adjust 3 to 2",
        "adjust 3 to 4",
        "adjust 6 to 5",
    }


def test_a_black_die_costs_three_camels_and_joins_the_players_dice():
    assert Scene().legal("buy") == set()
    scene = Scene(extra="1 camel")
    assert scene.gain("buy black", "roll b2") == {"camel": -3}
    assert "b2" in scene.player().dice


def test_one_black_die_may_be_bought_a_turn():
    scene = Scene(extra=RICH).play("buy black", "roll b2")
    assert scene.legal("buy") == set()
    assert scene.play("coins with 2").next_turn().legal("buy") == {"buy black"}


def test_no_black_die_can_be_bought_from_an_empty_supply():
    scene = Scene(players=2, extra=[RICH, RICH])
    for action in ("coins with 2", "coins with 2", "bazaar camel 1 with 3"):
        scene.play("buy black", "roll b1", action, "end")
    assert (scene.view.black_dice, scene.legal("buy")) == (0, set())


def test_a_black_die_bought_with_no_die_left_brings_back_the_duty_to_act():
    scene = Scene(hands="6 6 6 6 6", extra=RICH).play(*["purse with 6"] * 5, "buy black", "roll b1")
    assert "end" not in scene.legal()
    assert "coins with b1" in scene.legal()


def test_a_black_die_lasts_for_one_round():
    scene = Scene(extra=RICH).play("buy black", "roll b6").next_round()
    assert sorted(scene.player().dice) == ["2", "3", "4", "6", "6"]
    assert scene.play("buy black").game.dice_to_roll == ("b",)
    assert [die for die in scene.play("roll b1").player().dice if "b" in die] == ["b1"]
