"""Rewards that ask something, and their order."""

from tests.rules.scene import INCOMES, RICH, Scene, at_card, at_card_with_towns

ANY_IN_ADANA = {"adana": "I6", "xian": "I2"}


def test_plain_items_arrive_before_anything_is_asked():
    assert Scene().gain("khan with 2") == {"camel": 2}


def test_two_goods_must_differ():
    scene = Scene(starting="S5", extra=RICH).play("complete S5")
    assert scene.legal() == {"take 1 pepper 1 silk", "take 1 pepper 1 gold", "take 1 silk 1 gold"}


def test_an_income_is_named_among_towns_with_a_post_and_settled_at_once():
    scene = at_card_with_towns("K5").play("card K5 with 6")
    assert scene.legal() == {"income adana", "income kochi"}
    assert scene.gain("income kochi") == {"vp": 3}


def test_each_income_is_from_a_different_town():
    assert at_card_with_towns("K5").play("card K5 with 6", "income kochi").legal() == {"income adana"}


def test_incomes_stop_when_no_town_is_left():
    scene = Scene("wilhelm", cards="K5", extra=RICH, hands="6 6 6 6 6")
    scene.travel("venezia alexandria oasis4 adana").next_turn()
    assert scene.play("card K5 with 6", "income adana").is_free


def test_any_income_is_that_of_any_other_town_with_a_post_or_not():
    scene = Scene(incomes=ANY_IN_ADANA, extra=RICH).travel("venezia alexandria oasis4 adana")
    assert scene.legal() == {f"income {town}" for town in INCOMES if town != "adana"}
    assert scene.gain("income anxi") == {"coin": 5}


def test_any_income_may_name_a_town_that_was_named_before():
    scene = at_card_with_towns("K5", incomes=ANY_IN_ADANA).play("card K5 with 6")
    assert scene.gain("income kochi", "income adana", "income kochi") == {"vp": 6}


def test_a_town_named_for_any_income_can_still_be_named_for_its_own():
    scene = at_card_with_towns("K5", incomes=ANY_IN_ADANA).play("card K5 with 6")
    assert scene.gain("income adana", "income kochi", "income kochi") == {"vp": 6}


def test_a_contract_is_drawn_from_the_top_of_the_special_pile():
    scene = Scene(tiles="T8", special="C20").travel("venezia alexandria")
    assert (set(scene.player().contracts), scene.view.special_unseen) == ({"S1", "C20"}, 7)


def test_after_a_draw_any_of_three_contracts_may_be_discarded():
    scene = Scene(tiles="T8").play("contracts with 2", "pick C1", "stop").next_turn()
    assert scene.travel("venezia alexandria").legal() == {"discard S1", "discard C1", "discard C31"}


def test_an_empty_special_pile_gives_nothing():
    # A chain of eight contracts, each of which draws the next, then a tile that draws once more.
    chain = ["C2", "C7", "C18", "C20", "C29", "C34", "C3"]
    scene = Scene("matteo", starting="S6", special=" ".join(["C4", *chain]), tiles="T8", extra=RICH)
    scene.play("complete S6", *(f"complete {contract}" for contract in chain[:-1]))
    assert (scene.view.special_unseen, scene.view.special_known) == (0, ())
    assert scene.travel("venezia alexandria").is_free
    assert set(scene.player().contracts) == {"C4", "C3"}


def test_a_black_die_as_a_reward_is_free_and_not_the_turns_purchase():
    scene = Scene(tiles="T9", extra="1 camel").travel("venezia alexandria")
    assert scene.gain("roll b4") == {}
    assert "b4" in scene.player().dice
    assert scene.player().camel == 3
    assert "buy black" in scene.legal()


def test_a_black_die_as_a_reward_comes_after_a_purchase_too():
    scene = Scene(starting="S4", extra=RICH).play("buy black", "roll b1", "complete S4")
    assert scene.game.dice_to_roll == ("b",)


def test_an_empty_supply_gives_no_black_die():
    scene = Scene(players=2, starting="S1 S4", extra=[RICH, RICH])
    for action in ("coins with 2", "coins with 2", "bazaar camel 1 with 3"):
        scene.play("buy black", "roll b1", action, "end")
    assert scene.play("complete S4").is_free
    assert len(scene.player(2).dice) == 5


def test_a_reward_is_settled_in_the_order_goods_incomes_contract_black_die_move():
    incomes = {"adana": "I6", "kochi": "I5", "kashgar": "I4", "xian": "I2"}
    scene = Scene("wilhelm", tiles="T10 T1 T2 T3 T4 T5 T7", incomes=incomes, extra=RICH)
    scene.travel("venezia alexandria oasis4 adana kochi sumatra")
    scene.play("take 1 gold", "take 1 pepper 1 silk", "income anxi")
    assert "step sumatra kochi" in scene.legal()

    scene = Scene("wilhelm", tiles="T10 T9 T8", extra=RICH).play("contracts with 2", "pick C1", "stop")
    scene.next_turn().travel("venezia alexandria venezia oasis1 moscow")
    assert "step moscow anxi" in scene.play("roll b1").legal()

    scene = Scene("wilhelm", tiles="T9 T8", extra=RICH).play("contracts with 2", "pick C1", "stop")
    scene.next_turn().travel("venezia alexandria venezia oasis1 moscow")
    assert scene.play("discard C1").game.dice_to_roll == ("b",)


def test_a_free_journey_with_no_possible_step_asks_nothing():
    scene = Scene(starting="S1", extra="50 coin 2 camel 3 pepper").travel("venezia oasis1 moscow anxi")
    assert scene.player().camel == 1
    assert scene.play("complete S1").is_free


def test_a_choice_with_one_option_is_still_a_move():
    assert at_card("K18").play("card K18 with 6").legal() == {"trade 1 camel for 1 vp"}
