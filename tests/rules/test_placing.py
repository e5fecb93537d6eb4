"""Placing dice: values, colours, blue and brown spaces, fees."""

import pytest

from tests.rules.scene import RICH, Scene, at_card

PEPPER = "bazaar pepper 1 with "
# Nobody here gains from another's action, and the first three pay fees.
PAYERS = ("wilhelm", "polos", "kubilai")


def test_an_action_takes_exactly_its_number_of_dice():
    counts = {}
    for move in Scene().legal():
        action, _, dice = move.partition(" with ")
        if dice:
            counts.setdefault(action.rstrip(" 123456"), set()).add(len(dice.split()))
    one = ("coins", "bazaar camel", "bazaar pepper", "khan", "contracts", "purse")
    assert counts == {action: {1} for action in one} | {"bazaar silk": {2}, "travel": {2}, "bazaar gold": {3}}


def test_the_value_is_the_lowest_die():
    assert {move for move in Scene().legal("bazaar gold") if move.endswith("with 2 6 6")} == {
        "bazaar gold 1 with 2 6 6",
        "bazaar gold 2 with 2 6 6",
    }


def test_equal_dice_are_one_move():
    moves = [str(move) for move in Scene(hands="6 6 6 6 6").game.legal_moves()]
    assert [move for move in moves if move.startswith("travel")] == ["travel with 6 6"]


def test_dice_of_any_colours_go_together():
    scene = Scene("matteo", extra=RICH).play("buy black", "roll b4")
    assert scene.gain("bazaar gold 4 with 6 w5 b4") == {"gold": 3}


def test_a_players_colour_goes_on_a_space_once_a_round():
    assert Scene().play("coins with 2").next_turn().legal("coins") == set()


def test_white_and_black_dice_are_of_no_colour():
    scene = Scene("matteo", extra=RICH).play("coins with 2", "buy black", "roll b4").next_turn()
    assert scene.legal("coins") == {"coins with w5", "coins with b4"}


def test_a_black_die_on_a_space_leaves_it_open_to_the_players_colour():
    scene = Scene(extra=RICH).play("buy black", "roll b4", "coins with b4").next_turn()
    assert "coins with 2" in scene.legal()


def test_one_die_of_the_players_colour_bars_the_whole_set():
    scene = Scene("matteo", extra=RICH).play("bazaar silk 1 with 2 3", "buy black", "roll b4").next_turn()
    assert scene.legal("bazaar silk 1") == {"bazaar silk 1 with w5 b4"}


def test_each_bazaar_row_is_a_space_of_its_own():
    scene = Scene(*PAYERS).play(PEPPER + "2", "end", PEPPER + "2").next_turn()
    assert scene.gain("bazaar camel 3 with 3") == {"camel": 3}


def test_the_fee_is_the_value_placed_and_goes_to_the_opponent():
    scene = Scene(*PAYERS).play(PEPPER + "2", "end")
    assert scene.gains(PEPPER + "4") == [{"coin": 4}, {"coin": -4, "pepper": 1}, {}]


def test_the_fee_for_several_dice_is_the_lowest():
    scene = Scene(*PAYERS).play("bazaar silk 1 with 6 6", "end")
    assert scene.gain("bazaar silk 1 with 3 6") == {"coin": -3, "silk": 1}


def test_the_fee_is_paid_before_the_action_gives_anything():
    scene = Scene(*PAYERS).play("coins with 2", "end", "travel with 2 3", "step venezia oasis1", "stop")
    assert scene.next_turn(seat=2).player(2).coin == 5
    assert scene.legal("coins") == {"coins with 4"}


def test_the_fee_goes_to_the_last_opponent_who_placed():
    scene = Scene(*PAYERS).play(PEPPER + "2", "end", PEPPER + "2", "end")
    assert scene.gains(PEPPER + "3") == [{}, {"coin": 3}, {"coin": -3, "pepper": 1}]


def test_ones_own_die_on_top_does_not_hide_an_opponents():
    scene = Scene(*PAYERS, extra=["", RICH]).play(PEPPER + "2", "end", PEPPER + "2", "buy black", "roll b3")
    assert scene.next_turn(seat=2).gains(PEPPER + "b3") == [{"coin": 3}, {"coin": -3, "pepper": 1}, {}]


@pytest.mark.parametrize(("fee", "coins"), [("opponent", 5), ("bank", 5 - 3)])
def test_a_space_with_only_ones_own_dice_costs_only_under_the_banks_rule(fee, coins):
    scene = Scene(*PAYERS, fee=fee, extra=RICH).play("coins with 2", "buy black", "roll b3").next_turn()
    assert scene.gains("coins with b3") == [{"coin": coins}, {}, {}]


def test_under_the_banks_rule_no_opponent_is_paid():
    scene = Scene(*PAYERS, fee="bank").play(PEPPER + "2", "end")
    assert scene.gains(PEPPER + "4") == [{}, {"coin": -4, "pepper": 1}, {}]


@pytest.mark.parametrize("fee", ["opponent", "bank"])
def test_the_neutral_dies_fee_goes_to_the_bank_each_time(fee):
    scene = Scene(*PAYERS, players=2, fee=fee, extra=RICH)
    assert scene.gains("coins with 2") == [{"coin": 5 - 2}, {}]
    scene.play("buy black", "roll b4").next_turn()
    assert scene.gains("coins with b4") == [{"coin": 5 - 4}, {}]


def test_an_opponent_beside_the_neutral_die_gets_the_fee():
    scene = Scene(*PAYERS, players=2).play("coins with 2", "end")
    assert scene.gains("coins with 3") == [{"coin": 3}, {"coin": 5 - 3}]


def test_a_city_card_takes_one_die_a_round():
    scene = at_card("K1", extra=RICH).play("card K1 with 6", "buy black", "roll b6").next_turn()
    assert scene.legal("card") == set()
    assert scene.next_round().legal("card")


def test_a_city_card_used_by_one_player_is_closed_to_the_others():
    scene = Scene(cards="K1", extra=[RICH, RICH]).travel("venezia alexandria").play("end")
    scene.travel("venezia alexandria").next_turn().play("card K1 with 2", "end")
    assert (scene.seat, scene.legal("card")) == (2, set())
