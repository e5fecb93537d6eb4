"""Planted cases. What is at stake in each is so plain that any weights play it out alike."""

import typing

import marcopolo
from marcopolo.answers import comparisons
from marcopolo.coach import reason_words
from marcopolo.coach.decisions import kind_of_difference
from tests.coach.games import in_round, turn_of
from tests.rules.scene import Scene


def compared(scene: Scene, better: list[str], worse: list[str]) -> dict:
    analysis = marcopolo.analyse(scene.view, [better, worse], effort=0.3)
    turns = (next(turn for turn in analysis.turns if turn.moves == moves) for moves in (better, worse))
    return analysis.compare(*turns)


def purses(dice: str) -> list[str]:
    return [f"purse with {die}" for die in dice]


def reason(comparison: dict, code: str) -> dict:
    return next(each for each in comparison["reasons"] if each["effect"] and each["effect"]["code"] == code)


def test_a_reroll_that_spends_the_camel_for_a_toll():
    scene = Scene("berke", "carpini", players=2, goals="G1 G16", extra="20 coin 1 camel")
    scene.travel("venezia alexandria").next_round().travel("alexandria venezia oasis1 moscow")
    scene.next_round().next_round().next_round()
    takes_coins = [*purses("23"), "coins with 4"]
    comparison = compared(scene, [*takes_coins, "end"], [*takes_coins, "reroll 6"])
    assert comparison["reasons"][0]["cause"] == {"code": "keeps", "bag": {"camel": 1}}
    assert reason_words.reasons_text(comparison, ()).startswith(
        "Keeps 1 camel, so you reach Anxi, one of your goals, this round (100%, against 0%)."
    )
    assert kind_of_difference(scene.view, [*takes_coins, "end"], [*takes_coins, "reroll 6"]) == "dice"


def test_too_little_pepper_for_the_only_contract():
    enough = [*purses("236"), "bazaar pepper 4 with 4", "end"]
    comparison = compared(in_round(5), enough, [*purses("2366"), "bazaar pepper 1 with 4", "end"])
    found = reason(comparison, "completes")
    assert (found["effect"]["contract"], found["effect"]["against"]) == ("S1", 0)
    assert found["cause"] == {"code": "gets", "bag": {"pepper": 2}}


def test_what_both_turns_do_is_no_reason():
    journey = ["travel with 2 3", "step venezia alexandria", "stop"]
    comparison = compared(in_round(5, "berke"), [*journey, "end"], [*journey, *purses("466"), "end"])
    assert reason(comparison, "actions")["cause"] == {"code": "keeps_dice", "dice": ["4", "6", "6"]}
    assert all(
        each["effect"]["code"] != "reaches" or each["effect"]["place"] != "alexandria"
        for each in comparison["reasons"]
    )


def test_the_same_moves_in_another_order_are_equal():
    comparison = compared(
        in_round(5), [*purses("2"), "coins with 3", "end"], ["coins with 3", *purses("2"), "end"]
    )
    assert comparison == {"lead": 0, "margin": 0, "is_close": True, "reasons": [], "drawbacks": []}


def test_getting_to_beijing_before_a_rival():
    scene = Scene("berke", "carpini", players=2, extra=["90 coin 20 camel"] * 2)
    scene.travel("venezia oasis1 moscow anxi karakorum oasis7 oasis9").play("end")
    scene.travel("venezia oasis1 oasis9").play("end")
    for _ in range(4):
        scene.next_round(seat=2)
    scene.play("coins with 2", "end")
    now = ["travel with 2 3", "step oasis9 beijing", "stop", "end"]
    analysis = marcopolo.analyse(scene.view, [now, ["khan with 2", "take 1 gold", "end"]], effort=0.3)
    comparison = analysis.compare(
        turn_of(analysis, now), turn_of(analysis, ["khan with 2", "take 1 gold", "end"])
    )
    assert reason(comparison, "beijing")["effect"]["amount"] == 10
    assert reason(comparison, "place_first")["effect"]["seat"] == 2


def test_every_cause_and_effect_has_its_words():
    for union, phrases in (
        (comparisons.Cause, reason_words._CAUSES),
        (comparisons.Effect, reason_words._EFFECTS),
    ):
        kinds = typing.get_args(union.__value__)
        assert {code for kind in kinds for code in typing.get_args(kind.__annotations__["code"])} == set(
            phrases
        )
