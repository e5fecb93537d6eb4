"""The eight characters."""

import pytest

from tests.rules.scene import RICH, Scene, steps


def test_raschid_does_not_roll():
    scene = Scene("raschid", hands=None)
    assert (scene.seat, bool(scene.game.dice_to_roll)) == (2, True)
    assert scene.roll().player().dice == ("?",) * 5


def test_raschid_has_no_compensation_reroll_or_adjust():
    scene = Scene("raschid", extra=RICH)
    assert scene.is_free
    assert scene.legal("reroll") == scene.legal("adjust") == set()


@pytest.mark.parametrize("move", ["buy black", "complete S4"])
def test_raschid_does_not_roll_black_dice_either(move):
    scene = Scene("raschid", starting="S4", extra=RICH).play(move)
    assert (scene.game.dice_to_roll, "b?" in scene.player().dice) == ((), True)
    assert "bazaar silk 6 with 6 b6" in scene.legal()


def test_raschid_sets_all_dice_of_an_action_to_one_useful_value():
    scene = Scene("raschid")
    assert scene.legal("coins") | scene.legal("purse") == {"coins with 1", "purse with 1"}
    assert scene.legal("bazaar silk") == {f"bazaar silk {n} with {n} {n}" for n in range(1, 7)}
    assert scene.legal("travel") == {f"travel with {n} {n}" for n in range(1, 7)}


def test_raschid_pays_the_fee_of_the_value_that_he_sets():
    scene = Scene("wilhelm", "raschid").play("bazaar camel 2 with 2", "end")
    assert scene.gain("bazaar camel 5 with 5") == {"coin": -5, "camel": 5}


def test_raschids_die_at_the_khan_keeps_its_value():
    assert Scene("raschid").play("khan with 5", "take 1 gold", "end").legal("khan") == {"khan with 6"}


def test_matteo_rolls_the_white_die_too_in_every_round():
    scene = Scene("matteo", hands=None)
    assert scene.game.dice_to_roll == ("", "", "", "", "", "w")
    assert scene.close_round().answer().game.dice_to_roll == ("", "", "", "", "", "w")


def test_matteos_white_die_counts_towards_the_15():
    assert Scene("matteo", hands="1 1 2 2 2 w6").legal() == {"take 1 coin", "take 1 camel"}


def test_matteos_income_is_a_contract():
    scene = Scene("matteo")
    assert set(scene.player().contracts) == {"S1", "C31"}
    assert scene.close_round().legal() == {"discard S1", "discard C31", "discard C32"}


@pytest.mark.parametrize("fee", ["opponent", "bank"])
def test_berke_pays_no_fees(fee):
    scene = Scene("wilhelm", "berke", players=2, fee=fee).play("coins with 2", "end")
    assert scene.gains("coins with 6") == [{}, {"coin": 5}]


def test_berke_is_paid_fees():
    scene = Scene("berke", "wilhelm").play("coins with 2", "end")
    assert scene.gains("coins with 6")[0] == {"coin": 6}


@pytest.mark.parametrize(
    ("row", "dice"), [("camel", "6"), ("pepper", "6"), ("silk", "6 6"), ("gold", "4 6 6")]
)
def test_mercator_gets_one_of_the_kind_when_another_uses_the_bazaar(row, dice):
    scene = Scene("berke", "mercator", players=4)
    assert scene.gains(f"bazaar {row} 4 with {dice}")[1] == {row: 1}


@pytest.mark.parametrize(("players", "gain"), [(2, {"camel": 1}), (3, {"camel": 1}), (4, {})])
def test_mercator_and_the_khan(players, gain):
    assert Scene("berke", "mercator", players=players).gains("khan with 2", "take 1 gold")[1] == gain


@pytest.mark.parametrize(("players", "gain"), [(2, {"coin": 2}), (3, {}), (4, {})])
def test_mercator_and_the_coins_space(players, gain):
    assert Scene("berke", "mercator", players=players).gains("coins with 2")[1] == gain


def test_mercator_gets_nothing_more_from_his_own_actions():
    assert Scene("mercator").gain("bazaar pepper 1 with 2") == {"pepper": 1}


def test_kubilai_starts_in_beijing_with_a_post_on_its_best_slot():
    scene = Scene("kubilai")
    player = scene.player()
    assert (player.figures, player.posts, player.posts_left) == (("beijing",), ("beijing",), 8)
    assert scene.finish()[0]["beijing"] == 10


def test_each_step_of_the_polos_moves_either_figure():
    scene = Scene("polos", extra=RICH).play("travel with 6 6", "step venezia oasis1")
    assert {"step oasis1 moscow", "step venezia alexandria"} <= scene.legal()


def test_both_polos_place_posts_and_share_one_fare():
    scene = Scene("polos", tiles="T5 T6", extra=RICH).play("travel with 3 4")
    gain = scene.gain("step venezia oasis1", "step venezia alexandria", "step oasis1 moscow")
    assert gain == {"coin": -12, "silk": 2, "gold": 2}


def test_two_polos_in_one_place_put_one_post_there():
    scene = Scene("polos").travel("venezia alexandria", "venezia alexandria")
    assert (scene.player().posts, scene.player().posts_left) == (("alexandria",), 8)


def test_the_polos_income_is_a_camel():
    scene = Scene("polos")
    assert (scene.player().camel, scene.next_round().player().camel) == (3, 4)


def test_wilhelm_places_a_post_wherever_he_enters_but_only_when_the_journey_ends():
    scene = Scene("wilhelm", extra=RICH).play(
        "travel with 6 6", *steps("venezia oasis1 moscow anxi moscow oasis1")
    )
    assert (scene.player().posts, scene.player().posts_left) == ((), 11)
    assert set(scene.play("stop").player().posts) == {"moscow", "anxi"}


def test_carpini_steps_from_any_oasis_to_any_other():
    scene = Scene("carpini").play("travel with 2 3")
    assert scene.legal("step venezia oasis") == {"step venezia oasis1"}
    hops = {f"step oasis1 oasis{number}" for number in range(2, 11)}
    assert scene.play("step venezia oasis1").legal("step oasis1 oasis") == hops


def test_carpinis_hop_has_no_toll_even_where_a_route_has_one():
    scene = Scene("carpini", extra=RICH).play("travel with 6 6", *steps("venezia oasis1 oasis7"))
    assert scene.gain("step oasis7 oasis9") == {"coin": -5}  # the third step's fare alone


def test_carpini_hops_on_free_journeys_too():
    scene = Scene("carpini", starting="S1", extra=RICH).travel("venezia oasis1").play("complete S1")
    assert scene.gain("step oasis1 oasis10") == {}


def test_carpinis_income_is_three_coins():
    purse = 5 * 3
    assert Scene("carpini").next_round().player().coin == 7 + 3 + purse + 3
