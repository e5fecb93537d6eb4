"""Planted cases. Most give both turns and what follows each, so they hold whatever the weights."""

import copy
import json
import random
import re
from itertools import product
from pathlib import Path

import pytest

from marcopolo import Game, Move, bot
from marcopolo.bots.search.search import Search
from marcopolo.coach import reasons
from marcopolo.coach.reasons import setback, ways
from marcopolo.coach.reasons.accounts import account_of, accounts_in
from marcopolo.coach.reasons.futures import Aftermath, Contrast, Side
from marcopolo.coach.reasons.wording import reasons_text
from marcopolo.coach.stretches import stretches
from marcopolo.game import play_noted
from marcopolo.languages import LANGUAGES
from marcopolo.move_kinds import kind_of
from marcopolo.story.turns import play_in_choice
from tests.coach.games import in_round
from tests.engine.test_views import with_other_secrets
from tests.rules.scene import Scene, steps
from tests.story.games import decisions

NAMES = ["Ann", "Bob", "Cid", "Dee"]
LANGUAGES_FOLDER = Path(reasons.__file__).parents[2] / "languages"


def explain(view, better, played):
    search = Search(view)
    return reasons.explain(search, search.given(better), search.given(played))


def told(scene: Scene, better: list[str], played: list[str]) -> tuple[str, str]:
    why = explain(scene.view, better, played)
    return why.kind, reasons_text(why.reasons, NAMES)


def side(scene: Scene, first: list[str], *later: list[str]) -> Side:
    """A turn, followed by those turns of the same player. The rivals only idle."""
    view, scene = scene.view, copy.deepcopy(scene)
    journal = [entry for move in first for entry in play_noted(scene.game, move)]
    own = []
    for moves in later:
        while scene.seat != view.seat:
            scene.idle()
        made = (
            move for move in moves if move != "stop" or scene.legal("stop")
        )  # a journey can end by itself
        own += accounts_in([entry for move in made for entry in play_noted(scene.game, move)], view, 0)[:1]
    assert not any(turn.moves for turn in accounts_in(journal, view, len(first)))
    sheet = scene.game.scores()[view.seat - 1]
    return Side(account_of(view, map(Move.parse, first)), [Aftermath(own, [], sheet, view.round + 1)])


def staged(scene: Scene, better: list[list[str]], played: list[list[str]]) -> tuple[str, str]:
    kind, said = reasons.told(Contrast(scene.view, side(scene, *better), side(scene, *played)))
    return kind, reasons_text(said, NAMES)


def purses(values: str) -> list[str]:
    return [f"purse with {die}" for die in values]


TO_ANXI = ["travel with 6 6", *steps("venezia oasis1 moscow anxi"), "stop"]


def test_a_reroll_that_spends_the_camel_for_a_toll_is_about_travel():
    scene = Scene(extra="9 coin 1 camel")
    kind, text = staged(scene, [["coins with 2", "end"], TO_ANXI], [["coins with 2", "reroll 3"]])
    assert kind == "travel"
    assert text == (
        "You pay a camel to reroll your 3, which leaves you 1 camel short for the tolls to Anxi. "
        "The idea: keep 1 camel, to reach Anxi this round, for 5 coins a round and one of your goal places."
    )


def test_a_fee_is_told_with_what_the_coins_were_for():
    scene = Scene(extra=["", "6 coin 1 camel"]).play("bazaar pepper 2 with 2", "end")
    _, text = staged(
        scene, [["khan with 2", "take 1 gold", "end"], TO_ANXI], [["bazaar pepper 4 with 4", "end"]]
    )
    assert text.startswith(
        "You pay a fee of 4 coins for the pepper row, which leaves you 2 coins short for the fare to Anxi. "
    )


def test_camels_are_told_by_the_toll_that_they_pay():
    better = [["bazaar camel 4 with 4", "end"], ["coins with 2", "end"], TO_ANXI]
    _, text = staged(Scene(), better, [["bazaar pepper 2 with 2", "end"]])
    assert text.startswith(
        "You take 2 pepper, but are 1 camel short for the tolls to Anxi. "
        "The idea: take 4 camels and then use the coins space, to reach Anxi this round"
    )


def test_high_dice_are_told_by_the_journey_that_needs_them():
    scene = Scene(hands="1 2 2 6 6", extra="9 coin 1 camel")
    _, text = staged(scene, [["coins with 1", "end"], TO_ANXI], [["coins with 6", "end"]])
    assert text.startswith(
        "You place your 6, which leaves no two dice of 3 or more for the journey to Anxi. "
        "The idea: do the same with your 1 and keep your 6, "
    )


def test_a_journey_that_opens_no_post_is_about_travel_though_the_better_turn_rerolls():
    scene = Scene("polos", hands="1 3 3 4 4", extra="3 camel")
    wasted = ["travel with 3 3", *steps("venezia oasis1"), *steps("venezia oasis2"), "end"]
    kind, text = told(scene, ["reroll 1"], wasted)
    assert kind == "travel"
    assert text.startswith("You pay 7 coins and 3 camels for a journey that opens no post")
    later = ["roll 2", "travel with 3 3", *steps("venezia oasis1 moscow"), "end"]
    assert "to reach Moscow this round" in staged(scene, [["reroll 1"], later], [wasted])[1]


def test_goods_are_told_by_the_contract_that_they_complete_and_where_its_step_leads():
    better = ["bazaar pepper 4 with 4", "complete S1", "step venezia alexandria", "end"]
    _, text = told(
        in_round(4, goals="G1 G2"), [*purses("2366"), *better], [*purses("2366"), "coins with 4", "end"]
    )
    assert "complete contract S1 and reach Alexandria with the free step" in text


def test_a_contract_that_could_be_delivered_is_thrown_away():
    scene = Scene(starting="S3", row="C31 C32", special="C1 C2 C3 C4 C5 C6 C7 C8", extra="1 silk")
    swap = ["contracts with 2", "pick C31", "pick C32", "discard S3", "end"]
    assert staged(scene, [["khan with 2", "take 1 silk", "complete S3", "end"]], [swap]) == (
        "contracts",
        "You throw away contract S3 when it lacks only 1 silk. The idea: get 2 camels and 1 silk from "
        "the Khan and complete contract S3, for 5 coins and 3 points.",
    )


def test_a_contract_in_the_row_is_not_called_ready_if_only_the_played_turn_makes_it_so():
    scene = Scene(row="C31 C32 C33 C34 C14", extra="1 pepper 1 silk 1 gold")
    better = ["contracts with 6", "pick C14", "take 1 camel", "stop", "complete C14"]
    _, text = told(scene, better, ["bazaar camel 2 with 2", "end"])
    assert "take and complete contract C14" in text
    assert "at once" not in text


def test_a_contract_that_gives_a_good_back_is_not_blamed_for_taking_it():
    scene = Scene(starting="S2", row="C21 C26", extra="4 camel 1 pepper 1 silk 2 gold")
    scene.play("contracts with 2", "pick C21", "pick C26", "discard S2").next_turn()
    better = ["khan with 3", "take 1 gold", "complete C26", "take 1 silk", "end"]
    _, text = staged(scene, [better], [["coins with 3", "complete C21", "take 1 gold", "end"]])
    assert text.startswith("You take 5 coins and complete contract C21, ")
    assert "1 gold short for contract C26" in text


def test_a_black_die_is_told_with_what_it_is_for():
    scene = Scene(extra="4 camel").play(*purses("2346"), "khan with 6", "take 1 gold")
    later = ["roll b4", "end"], ["bazaar pepper 4 with b4", "complete S1", "stop", "end"]
    kind, text = staged(scene, [["buy black"], *later], [["end"]])
    assert kind == "contracts"
    assert text.startswith(
        "You end your turn, which leaves no die for contract S1. "
        "The idea: buy a black die and then use the pepper row, to complete contract S1 this round"
    )


def test_a_high_die_where_a_low_one_would_do_is_a_fault_in_itself():
    kind, text = staged(Scene(), [["coins with 2", "end"]], [["coins with 6", "end"]])
    assert (kind, text) == ("dice", "You spend your 6 where your 2 would do the same.")


def test_the_same_moves_in_another_order_have_no_reason():
    why = explain(
        in_round(5).view, [*purses("2"), "coins with 3", "end"], ["coins with 3", *purses("2"), "end"]
    )
    assert why.reasons == why.drawbacks == []


def test_a_bonus_for_posts_that_both_turns_get_is_no_prize():
    scene = Scene("wilhelm", players=2, extra="200 coin 50 camel", goals="G1 G16")
    scene.travel("venezia oasis1 moscow anxi karakorum").answer().next_round()
    scene.travel("karakorum anxi moscow oasis1 venezia alexandria oasis4").answer().next_round()
    scene.travel("oasis4 adana kochi").answer().next_round().answer()
    scene.travel("kochi sumatra").answer().next_round().answer()
    assert len(scene.player().posts) == 7
    better = ["travel with 6 6", *steps("sumatra oasis10 beijing"), "stop", "end"]
    played = ["travel with 6 6", *steps("sumatra kochi oasis6 xian"), "stop", "income ormuz", "end"]
    _, text = staged(scene, [better], [played])
    assert "for Beijing's 10-point slot" in text
    assert "for having 8 posts" not in text


def test_a_journey_is_told_with_all_its_posts():
    scene = Scene("polos", extra="40 coin 9 camel", goals="G1 G16")
    both = ["travel with 6 6", *steps("venezia alexandria")]
    better = [*both, *steps("venezia oasis1 moscow anxi"), "stop", "end"]
    _, text = staged(scene, [better], [[*both, *steps("venezia oasis2 samarcanda"), "stop", "end"]])
    assert "journey on Alexandria and Samarkand, but that leaves Anxi 4 steps away" in text


def test_a_reroll_is_told_by_where_the_die_goes_and_what_that_is_for():
    scene = Scene(hands="1 3 3 3 6", extra="2 camel").play("purse with 6")
    later = ["roll 4", "bazaar pepper 4 with 4", "complete S1", "stop", "end"]
    _, text = staged(scene, [["reroll 1"], later], [["coins with 3", "end"]])
    assert "reroll your 1 for the pepper row, to complete contract S1" in text


def test_a_roll_that_does_not_end_the_turn_lets_no_rival_in_but_can_spend_a_toll():
    scene = Scene(extra="9 coin 3 camel")
    _, text = told(scene, [*TO_ANXI, "end"], ["buy black"])
    assert text.startswith(
        "You pay 3 camels for a black die, which leaves you 1 camel short for the tolls to Anxi."
    )


def test_a_contract_is_not_preferred_to_a_richer_one_that_the_played_turn_completes():
    scene = Scene(starting="S2", row="C4 C12", extra="2 pepper 2 silk")
    scene.play("contracts with 2", "pick C4", "pick C12", "discard S2").next_turn()
    better = [["coins with 3", "end"], ["complete C4", "take 1 silk 1 gold"]]
    _, text = staged(scene, better, [["khan with 3", "take 1 silk", "complete C12", "take 1 gold"]])
    assert "C4" not in text


def test_the_coins_space_with_a_fee_is_compared_with_the_purse():
    scene = Scene().play("coins with 2", "end")
    _, text = staged(scene, [["bazaar camel 3 with 3", "end"]], [["coins with 3", "end"]])
    assert text.startswith("You pay a fee of 3 coins to take 5 coins, when the purse gives 3 for free.")


def test_a_contract_that_the_played_turn_completes_is_no_reason_for_another():
    played = ["bazaar pepper 6 with 6", "complete S1", "stop", "end"]
    later = ["roll 4", "bazaar pepper 4 with 4", "complete S1", "stop", "end"]
    _, text = staged(Scene(hands="1 3 3 6 6"), [["reroll 1"], later], [played])
    assert "reroll your 1" in text
    assert "S1" not in text.partition("The idea")[2]


@pytest.mark.parametrize(("row", "is_in_reach"), [("C1 C2", True), ("C1 C3 C4 C2", False)])
def test_a_second_contract_is_said_to_be_left_only_if_the_played_die_reaches_it(row, is_in_reach):
    scene = Scene(starting="S2", row=row, extra="3 pepper")
    better = [["contracts with 4", "pick C1", "pick C2", "discard S2", "end"]]
    better += [["khan with 3", "take 1 pepper", "complete C2"]]
    _, text = staged(scene, better, [["contracts with 2", "pick C1", "stop", "end"]])
    assert "contract C2" in text
    assert ("the same die can take contract C2" in text) == is_in_reach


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
    assert "and risk losing Beijing's 10-point slot to Bob." in text


def test_a_rival_who_gets_to_beijing_first_is_a_setback():
    scene = before_beijing()
    before = scene.game.view(1)
    scene.travel("oasis9 beijing").play("end")
    lost = setback(before, scene.game.view(1), rival=2)
    assert reasons_text([lost], ["Ann", "Bob"]).startswith("Bob takes the slot for 10 points in Beijing")
    assert setback(before, before, rival=2) is None


def test_the_reasons_read_the_samples_that_measured_the_loss():
    search = Search(Scene().view)
    better, played = search.given(["bazaar camel 6 with 6", "end"]), search.given([*purses("23466"), "end"])
    lead = search.lead(better, played)
    fresh = Search(search.view)
    assert reasons.explain(fresh, better, played) == reasons.explain(search, better, played)
    assert fresh.lead(better, played) == lead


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


def test_the_reasons_for_a_weak_bots_mistakes_are_short():
    counts = []
    for seed in range(2):
        game, player = Game(2 + seed, seed=seed), bot("merchant", seed=seed)
        while game.seat:
            game.play(player.choose(game.view(game.seat)))
        choices = [
            choice for each in stretches(game.record()) if each.kind == "turn" for choice in each.choices()
        ]
        for choice in choices[::4]:
            search = Search(choice.view)
            why = reasons.explain(search, search.found[0], search.given(choice.moves))
            counts += [len(reasons_text(why.reasons, NAMES).split())] * bool(why.reasons)
    assert len(counts) >= 10
    assert max(counts) <= 45
    assert sum(counts) / len(counts) <= 35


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
        if not game.round or generator.random() < 0.06:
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
    families = ("fault-", "idea-", "act-", "for-", "do-", "prize-", "when-", "power-", "weak-", "setback-")
    assert {name for name in used if name.startswith(families)} <= worded
    assert worded - used == {"close", "close-to-best", "starting-contract"}  # the page's own


def test_goal_cards_that_share_a_place_are_blamed_for_that():
    scene = Scene(players=2, goals=["G3 G4 G9 G11", "G1 G2 G5 G6"], hands=None)
    _, text = told(scene, ["keep G3 G9"], ["keep G4 G11"])
    assert text.startswith("Both your goal cards name Moscow, so you can never score for four different")


def test_nobody_is_short_of_a_fare_while_another_road_is_within_their_means():
    player = Scene().view.players[0]._replace(figures=("karakorum",), coin=16, camel=6)
    assert ways.way_to(player, "xian").cost["coin"] > player.coin
    assert ways.can_pay_for(player, "xian")
    assert not ways.can_pay_for(player._replace(camel=2), "xian")


def test_a_contract_is_told_with_its_free_step():
    scene = Scene()
    better, played = (
        [["bazaar pepper 5 with 6", "end"], ["coins with 2", "complete S1", "stop"]],
        [["khan with 2", "take 1 gold", "end"]],
    )
    assert staged(scene, better, played)[1].endswith("for 1 point and 1 free step.")


def test_no_die_is_said_to_be_lacking_for_a_contract_that_is_ready():
    scene = in_round(1, extra="3 pepper")
    later = ["complete S1", "stop", "end"]
    better = [[*purses("2366"), "khan with 4", "take 1 gold", *later]]
    _, text = staged(scene, better, [[*purses("23466"), "end"]])
    assert text.startswith("You end your turn with contract S1 undelivered")


def test_a_short_journey_is_told_against_the_longer_one_that_it_uses_up():
    scene = Scene("wilhelm", extra="9 coin 1 camel", goals="G1 G16")
    short = ["travel with 2 3", *steps("venezia oasis1 moscow"), "end"]
    _, text = staged(scene, [["coins with 2", "end"], TO_ANXI], [short])
    assert "travel later, to reach Moscow and Anxi this round" in text


def test_the_purse_is_compared_with_a_free_coins_space():
    _, text = staged(Scene().play(*purses("2346")), [["coins with 6", "end"]], [["purse with 6", "end"]])
    assert text.startswith("You use the purse for 3 coins, when the coins space gives 5 coins without a fee.")


def test_a_free_step_that_opens_no_post_is_better_kept():
    scene = Scene(extra="3 pepper")
    wasted = ["coins with 2", "complete S1", "step venezia oasis1", "end"]
    kind, text = staged(scene, [["bazaar camel 4 with 4", "end"]], [wasted])
    assert kind == "travel"
    assert text == (
        "You complete contract S1 without opening a post with its free step. "
        "The idea: take 4 camels and keep contract S1 until its free step opens a post."
    )


def test_a_high_die_goes_first_to_the_space_that_a_rival_is_about_to_take():
    camels, khan = ["bazaar camel 6 with 6", "end"], ["khan with 2", "take 1 gold", "end"]
    scene = Scene()
    worse, game = side(scene, khan), Scene().play(*khan).game
    worse.aftermaths[0].rivals.extend(accounts_in(play_noted(game, camels[0]), scene.view, 0))
    _, said = reasons.told(Contrast(scene.view, side(scene, camels, khan), worse))
    assert reasons_text(said, NAMES) == (
        "You take 2 camels and 1 gold, and risk a fee of 6 coins on the camel row if Bob goes first. "
        "The idea: take 6 camels first, since a high die is worth most on a space that nobody has used."
    )


def test_a_black_die_is_told_by_the_space_that_it_can_use_again():
    khan = ["khan with 2", "take 1 gold"]
    better = [[*khan, "buy black"], ["roll b4", "end"], ["khan with b4", "take 1 gold", "end"]]
    _, text = staged(Scene(), better, [[*khan, "end"]])
    assert text.endswith("since a black die can use the Khan's favour again, and your own dice cannot.")


def in_alexandria(card: str, extra: str = "") -> Scene:
    scene = Scene(cards=card, extra=extra, starting="S2", hands="2 2 3 3 6")
    return scene.play("travel with 3 3", "step venezia alexandria").answer().next_turn()


def test_a_space_that_gives_less_of_the_same_thing_is_a_fault():
    _, text = staged(in_alexandria("K2"), [["card K2 with 2", "end"]], [["bazaar pepper 2 with 2", "end"]])
    assert text.startswith("You take 2 pepper, when Alexandria's card gives 3 pepper.")


def test_a_turn_is_blamed_for_the_trades_that_it_cannot_pay_for():
    scene, trade = in_alexandria("K15", "4 camel"), "trade 1 camel 1 silk for 4 coin 2 vp"
    better = [["bazaar silk 2 with 2 2", "end"], ["card K15 with 6", trade, trade, "end"]]
    _, text = staged(scene, better, [["khan with 2", "take 1 silk", "end"]])
    assert text.startswith("You take 2 camels and 1 silk, and can then pay for only one trade in Alexandria.")


def test_a_journey_is_blamed_for_the_post_that_it_leaves_out():
    scene = Scene("wilhelm", extra="30 coin 9 camel")
    longer = ["travel with 4 6", *steps("venezia alexandria venezia oasis1 moscow"), "end"]
    _, text = staged(scene, [longer], [["travel with 2 3", *steps("venezia oasis1 moscow"), "end"]])
    assert text.startswith("You travel to Moscow, but leave out Alexandria.")


def test_a_fee_that_takes_the_last_coins_is_told_as_that():
    scene = Scene().play("bazaar camel 6 with 6", "end")
    _, text = staged(scene, [["bazaar camel 2 with 2", "end"]], [["bazaar camel 6 with 6", "end"]])
    assert text.startswith("You pay a fee of 6 coins for the camel row, which leaves only 2 for fares")


def test_a_free_step_is_not_said_to_reach_a_place_that_is_further_off():
    pepper = ["bazaar pepper 4 with 4", "end"]
    later = ["travel with 2 3", *steps("venezia oasis1 moscow"), "complete S1", "step moscow anxi", "end"]
    _, text = staged(Scene(extra="9 coin 3 camel"), [pepper, later], [["coins with 4", "end"]])
    assert "contract S1 and its free step towards Anxi" in text


def test_a_card_that_has_no_trades_is_not_said_to_make_few():
    scene = in_alexandria("K3", "2 camel")
    better = [["reroll 2"], ["roll 6", "card K3 with 6", "end"]]
    _, text = staged(scene, better, [["card K3 with 2", "end"]])
    assert text.startswith("You use up Alexandria's card for only 1 silk.")


def test_the_purse_that_pays_a_fee_does_not_stand_for_the_action():
    scene = Scene().play("bazaar camel 2 with 2", "end")
    better = [[*purses("23"), "bazaar camel 6 with 6", "end"], ["coins with 4", "buy black"]]
    _, text = staged(scene, better, [["coins with 2", "end"]])
    assert "The idea: take 6 camels, since" in text


def test_three_dice_on_gold_are_told_against_the_actions_that_they_could_be():
    camels = ["bazaar camel 6 with 6", "end"]
    singly = [["khan with 2", "take 1 gold", "end"], ["coins with 3", "end"], camels, ["contracts with 4"]]
    _, text = staged(Scene(), singly, [["bazaar gold 2 with 2 3 4", "end"], camels])
    assert text.startswith("You spend three dice on 2 gold, when each could be an action of its own.")


def test_a_second_journey_is_said_to_take_two_black_dice():
    scene = in_alexandria("K1", "9 camel 9 coin")
    again = ["travel with b4 b5", *steps("alexandria oasis4"), "stop", "end"]
    turns = [["buy black"], ["roll b4", "coins with 2", "end"], ["buy black", "roll b5", *again]]
    _, text = staged(scene, turns, [["coins with 2", "end"]])
    assert "since 2 black dice can use the travel space again" in text
