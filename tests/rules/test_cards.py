"""City cards."""

import pytest

from tests.rules.scene import RICH, Scene, at_card, at_card_with_towns

CAMEL_FOR_A_POINT = "trade 1 camel for 1 vp"


def test_a_card_needs_a_post_in_its_city():
    assert Scene(cards="K1").legal("card") == set()
    assert {move.split()[1] for move in at_card("K1").legal("card")} == {"K1"}


def test_a_card_waits_for_the_turn_after_its_post():
    scene = Scene(cards="K1", starting="S1", extra=RICH).play("complete S1", "step venezia alexandria")
    assert (scene.player().posts, scene.legal("card")) == (("alexandria",), set())
    assert scene.play("coins with 2").next_turn().legal("card")


def test_a_card_needs_no_figure_in_its_city():
    scene = Scene(cards="K1").travel("venezia alexandria").next_round().travel("alexandria venezia")
    assert "card K1 with 2" in scene.next_turn().legal()


def test_a_post_in_sumatra_opens_its_three_cards():
    scene = Scene(cards="K10 K11 K12 K13 K14 K15 K1 K2 K3", extra=RICH)
    scene.travel("venezia alexandria oasis4 adana kochi sumatra").answer().next_turn()
    assert {move.split()[1] for move in scene.legal("card")} == {"K1", "K2", "K3"}


@pytest.mark.parametrize(
    ("card", "die", "reward"),
    [
        ("K1", 4, {"coin": 8}),
        ("K2", 1, {"pepper": 1}),
        ("K2", 2, {"pepper": 3}),
        ("K3", 3, {"silk": 1}),
        ("K3", 4, {"silk": 3}),
        ("K4", 5, {"gold": 1}),
        ("K4", 6, {"gold": 3}),
    ],
)
def test_some_cards_pay_by_the_dies_value(card, die, reward):
    assert at_card(card, die).gain(f"card {card} with {die}") == reward


@pytest.mark.parametrize("card", ["K5", "K25"])
def test_a_card_that_pays_incomes_needs_a_post_in_a_town(card):
    assert at_card(card).legal("card") == set()
    assert at_card_with_towns(card).legal("card")


@pytest.mark.parametrize(("die", "points"), [(2, 2), (3, 3), (6, 3)])
def test_a_card_pays_for_each_post_but_at_most_value_times(die, points):
    assert at_card_with_towns("K9", die).gain(f"card K9 with {die}") == {"vp": points}


def test_a_card_that_counts_completed_contracts_needs_one():
    scene = at_card("K6", starting="S3", extra=RICH)
    assert scene.legal("card") == set()
    assert scene.play("complete S3").gain("card K6 with 6") == {"coin": 2}


def test_a_card_allows_up_to_value_trades():
    scene = at_card("K18", 2, extra=RICH)
    assert scene.gain("card K18 with 2", CAMEL_FOR_A_POINT, CAMEL_FOR_A_POINT) == {"camel": -2, "vp": 2}
    assert scene.is_free


def test_the_first_trade_must_be_made():
    scene = at_card("K18").play("card K18 with 6")
    assert scene.legal() == {CAMEL_FOR_A_POINT}
    assert scene.play(CAMEL_FOR_A_POINT).legal() == {CAMEL_FOR_A_POINT, "stop"}


def test_a_trading_card_needs_a_trade_that_can_be_paid_for():
    assert at_card("K24", extra="1 gold").legal("card") == set()
    assert at_card("K24", extra="2 gold").legal("card")


def test_trading_ends_by_itself_when_no_trade_can_be_paid_for():
    assert at_card("K18").play("card K18 with 6", CAMEL_FOR_A_POINT, CAMEL_FOR_A_POINT).is_free


def test_different_trades_of_a_card_may_be_mixed():
    scene = at_card("K29").play("card K29 with 6")
    gain = scene.gain("trade 2 coin for 1 silk", "trade 2 coin for 1 gold", "stop")
    assert gain == {"coin": -4, "silk": 1, "gold": 1}


def test_on_a_card_of_one_trade_only_the_first_fixes_the_rest():
    scene = at_card("K27").play("card K27 with 6")
    assert scene.legal() == {"trade 1 camel for 3 coin", "trade 1 coin for 1 camel"}
    assert scene.play("trade 1 coin for 1 camel").legal() == {"trade 1 coin for 1 camel", "stop"}


def test_one_trade_cannot_pay_for_the_next():
    scene = at_card("K31", extra="2 camel").play("card K31 with 6", "trade 2 camel for 1 gold")
    assert "trade 1 gold for 2 camel" not in scene.legal()
    assert scene.play("stop").player().gold == 1


def test_traded_steps_add_up_to_one_journey():
    scene = at_card("K26", 3, extra=RICH).play("card K26 with 3", *["trade 2 camel for 1 move"] * 3)
    scene.play("step alexandria oasis4", "step oasis4 adana", "step adana kochi")
    assert set(scene.player().posts) == {"alexandria", "kochi"}


def test_k25_allows_one_trade_for_each_town_with_a_post():
    scene = at_card_with_towns("K25").play("card K25 with 6", *["trade 1 coin for 1 income"] * 2)
    assert scene.legal() == {"income adana", "income kochi"}


def test_points_can_always_be_paid_and_go_below_zero():
    scene = at_card("K28", 2).play("card K28 with 2", *["trade 1 vp for 3 coin"] * 2)
    assert (scene.player().vp, scene.player().coin) == (-2, 7 + 6)
