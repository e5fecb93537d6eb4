"""A round, and a turn."""

import pytest

from tests.rules.scene import RICH, Scene, change


def test_there_are_five_rounds():
    scene = Scene()
    assert [scene.close_round().game.round for _ in range(4)] == [2, 3, 4, 5]
    assert not scene.game.is_over
    assert scene.close_round().game.is_over
    assert (scene.seat, scene.legal()) == (None, set())


def test_the_old_row_goes_under_the_special_pile_and_the_next_pile_replaces_it():
    view = Scene().play("contracts with 2", "pick C2", "stop").next_round().view
    assert view.special_known == ("C1", "C3", "C4", "C5", "C6")
    assert view.offer == ("C7", "C8", "C9", "C10", "C11", "C12")


def test_all_dice_leave_the_board():
    scene = Scene().play("khan with 6", "take 1 gold", "end", "coins with 6").next_round()
    assert scene.gain("coins with 4") == {"coin": 5}
    assert "khan with 2" in scene.next_turn().legal()


def test_the_last_to_travel_starts_the_next_round():
    scene = Scene(extra=[RICH, RICH]).travel("venezia oasis1").play("end").travel("venezia oasis1")
    assert (scene.view.start_player, scene.view.next_start_player) == (1, 2)
    assert scene.close_round().roll().seat == 2


def test_the_start_player_stays_when_nobody_travels():
    scene = Scene().idle().travel("venezia oasis1").close_round().close_round()
    assert (scene.game.round, scene.roll().seat) == (3, 2)


def test_a_free_journey_does_not_make_the_start_player():
    scene = Scene(starting="S2 S1", extra=["", RICH]).idle().play("complete S1", "step venezia oasis1")
    assert scene.close_round().roll().seat == 1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_supply_has_one_more_black_die_than_there_are_players_in_every_round(players):
    scene = Scene(players=players, extra=RICH)
    assert scene.play("buy black", "roll b6").view.black_dice == players
    assert scene.next_round().view.black_dice == players + 1


@pytest.mark.parametrize(("players", "at_khan", "on_coins"), [(2, 2, 1), (3, 1, 0), (4, 0, 0)])
def test_neutral_dice_in_every_round(players, at_khan, on_coins):
    scene = Scene(players=players)
    for view in (scene.view, scene.next_round().view):
        assert list(view.spaces.get("khan", ())) == [(None, ("1",))] * at_khan
        assert list(view.spaces.get("coins", ())) == [(None, ("1",))] * on_coins


def test_income_is_paid_in_the_first_round_too():
    assert Scene("carpini", hands=None).player(1).coin == 7 + 3


def test_income_is_the_characters_and_that_of_every_town_with_a_post():
    scene = Scene("polos", players=2, extra=RICH).travel(
        "venezia alexandria oasis4 adana", "venezia oasis1 moscow anxi"
    )
    scene.idle()
    before = scene.holdings(1)
    scene.close_round()
    assert change(before, scene.holdings(1)) == {"coin": 3 + 5, "camel": 1 + 1}


def test_all_incomes_come_before_any_roll():
    scene = Scene(extra=["", RICH]).idle().travel("venezia oasis2 samarcanda oasis5 kashgar").answer()
    scene.next_round(seat=2).idle().idle().travel("venezia oasis1").close_round()
    assert (scene.seat, scene.view.start_player, scene.game.dice_to_roll) == (2, 1, ())
    assert scene.play("take 1 pepper 1 gold").seat == 1
    assert scene.game.dice_to_roll == ("",) * 5


def test_players_roll_clockwise_from_the_start_player():
    scene = Scene().idle().travel("venezia oasis1").close_round()
    assert [scene.seat, scene.play("roll 6 6 6 6 6").seat, scene.play("roll 6 6 6 6 6").seat] == [2, 3, 1]


def test_a_roll_under_15_is_made_up_in_any_mix_of_coins_and_camels():
    scene = Scene(hands="1 2 3 3 4")
    assert scene.legal() == {"take 2 coin", "take 1 coin 1 camel", "take 2 camel"}
    assert scene.gain("take 1 coin 1 camel") == {"coin": 1, "camel": 1}


def test_a_roll_of_15_gets_nothing():
    assert Scene(hands="1 2 3 4 5").legal("take") == set()


def test_compensation_comes_after_everybody_has_rolled():
    scene = Scene(hands=None).play("roll 1 1 1 1 1", "roll 6 6 6 6 6", "roll 2 3 3 3 3")
    assert [scene.seat, scene.play("take 10 coin").seat, scene.play("take 1 camel").seat] == [1, 3, 1]


def test_turns_go_clockwise_and_skip_players_without_dice():
    scene = Scene().play("coins with 2", "end").idle()
    assert scene.seat == 3
    assert scene.play("bazaar camel 2 with 2", "end", "bazaar pepper 3 with 3", "end").seat == 3


def test_a_turn_has_one_main_action():
    scene = Scene().play("coins with 2")
    assert {move.split()[0] for move in scene.legal()} == {"purse", "reroll", "adjust", "end"}


def test_a_turn_cannot_end_before_its_main_action():
    assert "end" not in Scene().play("purse with 2").legal()


def test_a_turn_can_end_without_a_main_action_when_no_die_is_left():
    scene = Scene(hands="6 6 6 6 6").play(*["purse with 6"] * 5)
    assert scene.legal() == {"end"}


def test_bonus_actions_come_before_and_after_the_main_action():
    assert Scene().gain("purse with 2", "coins with 3", "purse with 4") == {"coin": 11}


def test_no_bonus_action_while_an_action_is_half_done():
    scene = Scene(extra=RICH).play("travel with 6 6", "step venezia oasis1")
    assert scene.legal() == {"step oasis1 venezia", "step oasis1 moscow", "stop"}


def test_no_bonus_action_while_a_reward_is_half_done():
    assert Scene(extra=RICH).play("khan with 2").legal() == {"take 1 pepper", "take 1 silk", "take 1 gold"}
