"""Taking and completing contracts."""

import pytest

from tests.rules.scene import RICH, Scene


def picks(*numbers: int) -> set[str]:
    return {f"pick C{number}" for number in numbers}


def empty_the_row(scene: Scene) -> Scene:
    """Three players take two contracts each, and discard their starting ones."""
    for seat in (1, 2, 3):
        first, second = scene.view.offer[:2]
        scene.play("contracts with 2", f"pick {first}", f"pick {second}", f"discard S{seat}")
        if seat < 3:
            scene.play("end")
    return scene


def test_the_first_pick_is_obligatory_and_from_the_places_up_to_the_value():
    assert Scene().play("contracts with 3").legal() == picks(1, 2, 3)


def test_a_second_pick_is_optional_and_may_be_from_a_higher_place():
    assert Scene().play("contracts with 3", "pick C1").legal() == picks(2, 3) | {"stop"}


def test_the_action_ends_after_two_picks():
    assert Scene().play("contracts with 4", "pick C1", "pick C2", "discard S1").is_free


def test_the_action_ends_by_itself_with_nothing_left_to_pick():
    assert Scene(hands="1 6 6 6 6").play("contracts with 1", "pick C1").is_free


def test_the_row_closes_up_only_after_the_action():
    scene = Scene().play("contracts with 2", "pick C1")
    assert scene.legal("pick") == picks(2)
    assert scene.play("stop").view.offer == ("C2", "C3", "C4", "C5", "C6")


def test_a_third_contract_forces_out_one_that_was_held_before_the_action():
    scene = Scene().play("contracts with 3", "pick C1", "pick C2")
    assert scene.legal() == {"discard S1"}
    assert set(scene.play("discard S1").player().contracts) == {"C1", "C2"}


def test_a_player_with_two_contracts_discards_after_each_pick():
    scene = Scene(extra=RICH).play("contracts with 2", "pick C1", "stop", "buy black", "roll b3").next_turn()
    assert scene.play("contracts with b3", "pick C2").legal() == {"discard S1", "discard C1"}
    assert scene.play("discard C1", "pick C3").legal() == {"discard S1"}


def test_discarded_contracts_go_under_the_special_pile_starting_ones_too():
    view = Scene().play("contracts with 3", "pick C1", "pick C2", "discard S1").view
    assert (view.special_unseen, view.special_known) == (8, ("S1",))


@pytest.mark.parametrize(
    ("contract", "choices"),
    [("C4", set()), ("C5", {"take 1 coin", "take 1 camel"}), ("C6", {"take 2 coin", "take 2 camel"})],
)
def test_the_last_two_places_come_with_coins_or_camels(contract, choices):
    assert Scene().play("contracts with 6", f"pick {contract}").legal("take") == choices


def test_the_discard_comes_before_the_places_bonus():
    scene = Scene().play("contracts with 6", "pick C1", "pick C6")
    assert scene.legal() == {"discard S1"}
    assert scene.gain("discard S1", "take 2 camel") == {"camel": 2}


def test_an_empty_row_gets_two_special_contracts_when_the_next_turn_starts():
    scene = empty_the_row(Scene())
    assert scene.view.offer == ()
    assert scene.play("end").view.offer == ("C31", "C32")
    assert scene.view.special_unseen == 6


def test_a_row_with_one_contract_is_not_refilled():
    scene = Scene().play("contracts with 2", "pick C1", "pick C2", "discard S1", "end")
    scene.play("contracts with 2", "pick C3", "pick C4", "discard S2", "end")
    assert scene.play("contracts with 2", "pick C5", "stop", "end").view.offer == ("C6",)


def test_completing_costs_what_the_contract_says_and_gives_its_reward():
    scene = Scene(starting="S3", extra="2 silk")
    assert scene.gain("complete S3") == {"camel": -1, "silk": -2, "coin": 5, "vp": 3}
    assert (scene.player().contracts, scene.player().completed) == ((), 1)


def test_a_contract_needs_its_whole_cost():
    assert Scene(starting="S3", extra="1 silk 9 gold").legal("complete") == set()


def test_a_completed_contract_leaves_the_hand_before_its_reward():
    scene = Scene(starting="S6", extra=RICH).play("contracts with 2", "pick C1", "stop", "complete S6")
    assert scene.is_free
    assert set(scene.player().contracts) == {"C1", "C31"}


def test_a_contract_can_be_completed_in_the_turn_that_it_is_taken():
    scene = Scene(extra=RICH).play("contracts with 3", "pick C3", "stop")
    assert scene.legal("complete") == {"complete S1", "complete C3"}
