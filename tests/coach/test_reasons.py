"""Planted cases. What is at stake in each is so plain that any weights play it out alike."""

import json
import random
import re
from itertools import product
from pathlib import Path

import pytest

from marcopolo import Game, Move
from marcopolo.coach import reasons
from marcopolo.coach.reasons import contracts, dice, explain, journeys, setback, stock
from marcopolo.coach.reasons.accounts import Account
from marcopolo.coach.reasons.contrast import Contrast, Course, sides
from marcopolo.coach.reasons.points import is_whole
from marcopolo.coach.reasons.wording import reasons_text
from marcopolo.languages import LANGUAGES
from marcopolo.move_kinds import kind_of
from marcopolo.story.turns import play_in_choice
from tests.coach.games import in_round
from tests.engine.test_views import with_other_secrets
from tests.rules.scene import Scene, steps
from tests.story.games import decisions

NAMES = ["Ann", "Bob", "Cid", "Dee"]
LANGUAGES_FOLDER = Path(reasons.__file__).parents[2] / "languages"


def told(scene: Scene, better: list[str], played: list[str]) -> tuple[str, str]:
    why = explain(scene.view, better, played)
    return why.kind, reasons_text(why.reasons, NAMES)


def purses(values: str) -> list[str]:
    return [f"purse with {die}" for die in values]


def test_a_reroll_that_spends_the_camel_for_a_toll_is_about_travel():
    scene = Scene("berke", "carpini", players=2, goals="G1 G16", extra="20 coin 1 camel")
    scene.travel("venezia alexandria").next_round().travel("alexandria venezia oasis1 moscow")
    scene.next_round().next_round().next_round()
    takes_coins = [*purses("23"), "coins with 4"]
    kind, text = told(scene, [*takes_coins, "end"], [*takes_coins, "reroll 6"])
    assert kind == "travel"
    assert text.startswith(
        "You spend 1 camel on a reroll, which leaves you 1 camel short for the way to Anxi. "
        "With the 1 camel that you keep, you can reach Anxi this round, for 7 points from your goals"
    )


def test_a_journey_that_opens_no_post_is_about_travel_though_the_better_turn_rerolls():
    scene = Scene("polos", hands="1 3 3 4 4", extra="3 camel")
    wasted = ["travel with 3 3", *steps("venezia oasis1"), *steps("venezia oasis2"), "end"]
    kind, text = told(scene, ["reroll 1"], wasted)
    assert kind == "travel"
    assert text.startswith("You pay 7 coins and 3 camels for a journey that opens no post. ")
    assert re.search("Moscow|Alexandria", text)


def test_goods_are_told_by_the_contract_that_they_complete_and_where_its_step_leads():
    better = ["bazaar pepper 4 with 4", "complete S1", "step venezia alexandria", "end"]
    _, text = told(
        in_round(4, goals="G1 G2"), [*purses("2366"), *better], [*purses("2366"), "coins with 4", "end"]
    )
    assert (
        "3 pepper from the bazaar, you can complete contract S1 now, and its free step reaches Alexandria"
    ) in text


def test_a_contract_that_could_be_delivered_is_thrown_away():
    scene = Scene(starting="S3", row="C31 C32", special="C1 C2 C3 C4 C5 C6 C7 C8", extra="1 silk")
    swap = ["contracts with 2", "pick C31", "pick C32", "discard S3", "end"]
    kind, text = told(scene, ["khan with 2", "take 1 silk", "complete S3", "end"], swap)
    assert kind == "contracts"
    assert text == (
        "You throw away contract S3, which lacks only 1 silk, for two that lack 8 gold. "
        "With 1 silk from the Khan, you can complete contract S3 now, for 5 coins and 3 points."
    )


def test_a_contract_in_the_row_is_not_called_ready_if_only_the_played_turn_makes_it_so():
    scene = Scene(row="C31 C32 C33 C34 C14", extra="1 pepper 1 silk 1 gold")
    better = ["contracts with 6", "pick C14", "take 1 camel", "stop", "complete C14"]
    _, text = told(scene, better, ["bazaar camel 2 with 2", "end"])
    assert "You can take contract C14 and complete it now" in text
    assert "you hold all" not in text


def test_a_black_die_is_told_with_what_it_is_for():
    scene = Scene(extra="4 camel").play(*purses("2346"), "khan with 6", "take 1 gold")
    why = explain(scene.view, ["buy black"], ["end"])
    assert "black die" in reasons_text(why.reasons, NAMES)
    assert any(why.reasons[-1]["parts"].get(key) for key in ("use", "prizes"))


def test_a_high_die_where_a_low_one_would_do_is_about_dice():
    kind, text = told(Scene(), ["coins with 2", "end"], ["coins with 6", "end"])
    assert text.startswith("You spend your 6 where your 2 would do the same.")
    assert kind in ("dice", "travel", "contracts")


def test_the_same_moves_in_another_order_have_no_reason():
    why = explain(
        in_round(5).view, [*purses("2"), "coins with 3", "end"], ["coins with 3", *purses("2"), "end"]
    )
    assert why.reasons == why.drawbacks == []


def offered(chapter, scene: Scene, better: list[str], played: list[str], *later: list[str]) -> str:
    """All that a chapter could say, if the better turn is followed by those turns and the other by none."""
    view = scene.view
    ours, theirs = sides(view, better, played)
    scene.play(*better)
    turns = [Account(view.seat, view.round) for _ in later]
    for turn, moves in zip(turns, later, strict=True):
        while scene.seat != view.seat:
            scene.idle()
        for move in moves:
            turn.play(scene.game, move)
    ours.courses, theirs.courses = [Course(turns, [], [], scene.game)], [Course([], [], [], scene.game)]
    points = [
        each for point in chapter.points(Contrast(view, ours, theirs)) for each in (point, point.obstacle)
    ]
    return reasons_text([point.reason for point in points if point and is_whole(point.reason)], NAMES)


def test_a_bonus_for_posts_that_both_turns_get_is_no_prize():
    scene = Scene("wilhelm", players=2, extra="200 coin 50 camel", goals="G1 G16")
    scene.travel("venezia oasis1 moscow anxi karakorum").answer().next_round()
    scene.travel("karakorum anxi moscow oasis1 venezia alexandria oasis4").answer().next_round()
    scene.travel("oasis4 adana kochi").answer().next_round().answer()
    assert len(scene.player().posts) == 6
    scene.travel("kochi sumatra").answer().next_round().answer()
    assert len(scene.player().posts) == 7
    better = ["travel with 6 6", *steps("sumatra oasis10 beijing"), "stop", "end"]
    text = offered(journeys, scene, better, ["travel with 6 6", *steps("sumatra kochi oasis6 xian"), "stop"])
    assert "you can reach Beijing now" in text
    assert "for having 8 posts" not in text.split("you can reach Beijing now")[1].split(".")[0]


def test_no_more_than_is_said_only_of_all_that_a_journey_brings():
    scene = Scene("polos", extra="40 coin 9 camel", goals="G1 G16")
    both = ["travel with 6 6", *steps("venezia alexandria")]
    better = [*both, *steps("venezia oasis1 moscow anxi"), "stop", "end"]
    text = offered(journeys, scene, better, [*both, *steps("venezia oasis2 samarcanda"), "stop", "end"])
    assert "for a journey to Alexandria and Samarkand, which leaves Anxi" in text
    assert "no more than" not in text


@pytest.mark.parametrize(("held", "is_needed"), [("2 pepper", False), ("", True)])
def test_a_reroll_is_told_only_by_what_needs_a_higher_die(held, is_needed):
    scene = Scene(hands="1 3 3 6 6", extra=f"2 camel {held}")
    later = ["roll 4", "bazaar pepper 4 with 4", "complete S1"]
    text = offered(dice, scene, ["reroll 1"], ["coins with 3", "end"], later)
    assert ("with a higher die you can fetch the goods that complete contract S1" in text) == is_needed


def test_a_contract_that_the_played_turn_completes_is_no_reason_for_another():
    played = ["bazaar pepper 6 with 6", "complete S1"]
    later = ["roll 4", "bazaar pepper 4 with 4", "complete S1"]
    text = offered(dice, Scene(hands="1 3 3 6 6"), ["reroll 1"], played, later)
    assert "One camel rerolls your 1" in text
    assert "S1" not in text


def test_a_contract_does_not_lack_the_camels_that_an_unnamed_black_die_takes():
    scene = Scene(row="C8", extra="1 camel 2 pepper 1 gold")
    better = ["contracts with 2", "pick C8", "stop", "buy black"]
    text = offered(contracts, scene, better, ["coins with 2", "end"])
    assert "Take contract C8: you then hold all that it needs" in text


@pytest.mark.parametrize(("row", "is_needed"), [("C8", False), ("C1 C2 C3 C8", True)])
def test_a_kept_die_is_named_only_if_the_played_turn_leaves_none_that_would_do(row, is_needed):
    scene = Scene(row=row, hands="3 3 3 4 4", extra="2 pepper 1 gold")
    later = ["contracts with 4", "pick C8", "stop", "complete C8"]
    text = offered(contracts, scene, ["coins with 3", "end"], ["bazaar silk 4 with 4 4", "end"], later)
    assert ("you can take contract C8 from the row" in text) == is_needed


def test_the_way_to_a_place_is_told_with_all_that_it_lacks():
    scene = Scene(players=2, hands="2 2 2 3 6", tiles="T1 T5").play(
        "travel with 2 2", *steps("venezia oasis1 moscow")
    )
    # The dice go where they bring no coins, so that the purse is still empty in the next round.
    scene.next_turn().play("bazaar silk 2 with 2 3").next_turn().play("bazaar pepper 6 with 6").next_round()
    scene.play(*(["reroll 2", "roll 2"] * scene.player().camel))
    later = ["bazaar camel 3 with 3", "end"], ["travel with 6 6", "step moscow anxi"]
    better = ["purse with 2", "bazaar pepper 4 with 4", "end"]
    text = offered(stock, scene, better, ["bazaar pepper 2 with 2", "end"], *later)
    assert "you can pay the" not in text
    assert "you save up for the 3 coins and 3 camels that it takes to reach Anxi" in text
    assert re.search("when it is [^.]*coins? and 3 camels that you lack for the way to Anxi", text)


def before_beijing() -> Scene:
    scene = Scene("berke", "carpini", players=2, extra=["90 coin 20 camel"] * 2)
    scene.travel("venezia oasis1 moscow anxi karakorum oasis7 oasis9").play("end")
    scene.travel("venezia oasis1 oasis9").play("end")
    for _ in range(4):
        scene.next_round(seat=2)
    return scene


def test_getting_to_beijing_before_a_rival():
    scene = before_beijing().play("coins with 2", "end")
    now = ["travel with 2 3", "step oasis9 beijing", "stop", "end"]
    kind, text = told(scene, now, ["khan with 2", "take 1 gold", "end"])
    assert kind == "travel"
    assert text.startswith(
        "You let Bob get to Beijing first: the slot for 10 points goes, and the next scores 7."
    )


def test_a_rival_who_gets_to_beijing_first_is_a_setback():
    scene = before_beijing()
    before = scene.game.view(1)
    scene.travel("oasis9 beijing").play("end")
    assert setback(before, scene.game.view(1))["phrase"] == "setback-beijing"
    assert setback(before, before) is None


def test_a_character_is_told_by_what_the_power_gains_on_this_board():
    scene = Scene(players=2, draft="raschid berke kubilai", cards="K1", hands=None)
    assert told(scene, ["choose raschid"], ["choose berke"])[1].endswith(
        "the card in Alexandria always gives him its best: 12 coins."
    )


def test_goals_are_told_by_the_route_through_them():
    scene = Scene(players=2, goals=["G2 G4 G7 G13", "G1 G3 G5 G6"], hands=None)
    kind, text = told(scene, ["keep G2 G4"], ["keep G7 G13"])
    assert kind == "goals"
    assert text.startswith("Your goals are harder to join up: a route of 8 steps scores")
    assert text.endswith("Moscow, Karakorum and Xi'an can be visited in 8 steps, for 14 points.")


@pytest.mark.parametrize("seed", range(2))
def test_any_two_moves_get_whole_sentences_in_every_language_whatever_the_secrets(seed):
    for game in decisions(seed, every=40):
        view = game.view(game.seat)
        moves = view.legal_moves()
        why = explain(view, moves[:1], moves[-1:])
        twin = with_other_secrets(game, game.seat).view(game.seat)
        assert json.dumps(explain(twin, moves[:1], moves[-1:])) == json.dumps(why)
        for said in (why.reasons, why.drawbacks):
            assert [reason["is_fault"] for reason in said] in ([], [True], [False], [True, False])
            for language in LANGUAGES:
                assert not re.search(r"  | [,.]|\(\)", reasons_text(said, NAMES, language))


def random_turn(game: Game, generator: random.Random) -> list[Move]:
    """Each kind of move is as likely as any other, so that the bazaar's many do not crowd out the rest."""
    game, turn, goes_on = game.view(game.seat).sample(0, auto_roll=False), [], True
    while goes_on:
        legal = game.legal_moves()
        kind = generator.choice(sorted(set(map(kind_of, legal))))
        turn.append(generator.choice([move for move in legal if kind_of(move) == kind]))
        goes_on = play_in_choice(game, turn[-1]) and len(turn) < 30
    return turn


def blanks(words: dict, catalogue: str) -> list[str]:
    """What a phrase names, or one within it, and is not given."""
    (text,) = re.findall(rf"^why-{words['phrase']} =(.*\n(?: .*\n)*)", catalogue, re.MULTILINE)
    values = words | words.get("parts", {})
    inner = [
        blank
        for parts in words.get("parts", {}).values()
        for part in parts
        for blank in blanks(part, catalogue)
    ]
    return inner + [name for name in re.findall(r"\$(\w+)", text) if values.get(name) in (None, "", [], {})]


@pytest.mark.parametrize("seed", range(4))
def test_no_sentence_has_a_blank_for_any_two_turns_in_any_set_up(seed):
    generator, players = random.Random(seed), 2 + seed % 3
    dealt = Game(players, seed=seed, fee=("opponent", "bank")[seed % 2], characters="draft", goal_choice=True)
    handicap = ("3 coin", "40 coin 12 camel", "5 pepper 5 silk 5 gold 9 camel", "999 coin 99 camel 99 gold")[
        seed % 4
    ]
    game = Game.from_record(f"{dealt.record()}extra 1 {handicap}\n", seed=seed)
    catalogues = [
        (LANGUAGES_FOLDER / f"{language}.ftl").read_text(encoding="utf-8") for language in LANGUAGES
    ]
    while game.seat:
        turn = random_turn(game, generator)
        if not game.round or generator.random() < 0.12:
            why = explain(game.view(game.seat), random_turn(game, generator), turn)
            for reason, catalogue in product([*why.reasons, *why.drawbacks], catalogues):
                assert not blanks(reason, catalogue), reason
        for move in turn[: generator.choice([1, None])]:  # a choice can also begin within an action
            game.play(move)


def test_every_character_has_a_reason():
    for seed in range(8):
        game = Game(4, seed=seed, characters="draft")
        moves = game.legal_moves()
        for better, worse in zip(moves, moves[1:] + moves[:1], strict=True):
            assert reasons_text(explain(game.view(game.seat), [better], [worse]).reasons, NAMES)


def test_the_catalogue_has_exactly_the_phrases_that_the_reasons_use():
    package = Path(reasons.__file__).parent
    code = "".join(path.read_text(encoding="utf-8") for path in package.glob("*.py"))
    catalogue = (LANGUAGES_FOLDER / "en.ftl").read_text(encoding="utf-8")
    worded = set(re.findall(r"^why-([\w-]+)", catalogue, re.MULTILINE))
    used = {name.removeprefix("why-") for name in re.findall(r'"([a-z-]+)"', code)}
    families = (
        "fault-",
        "idea-",
        "from-",
        "on-",
        "use-",
        "prize-",
        "when-",
        "power-",
        "weak-",
        "bill-",
        "setback-",
    )
    assert {name for name in used if name.startswith(families)} <= worded
    assert worded - used == {"close", "close-to-best", "starting-contract"}  # the page's own
