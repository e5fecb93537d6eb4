"""Receipts equal what then happens, and every reason is true."""

import re
from collections import Counter
from itertools import combinations

import pytest

from marcopolo import Game, story
from marcopolo.game import deal_of, from_deal
from marcopolo.story.components import CONTRACTS
from tests.rules.scene import PLAIN, RICH, Scene, at_card, change, steps
from tests.story.games import GAMES, decisions


def played(game: Game, *moves: str) -> Game:
    game = game.copy()
    for move in moves:
        game.play(move)
    return game


def me(game: Game, seat: int):
    return game.view(seat).players[seat - 1]


def difference(before: Game, after: Game, seat: int) -> dict[str, int]:
    return change(*({item: getattr(me(game, seat), item) for item in PLAIN} for game in (before, after)))


def payable(player) -> set[str]:
    return {
        name
        for name in player.contracts
        if all(getattr(player, item) >= amount for item, amount in CONTRACTS[name]["cost"].items())
    }


@pytest.mark.parametrize("name", GAMES)
def test_receipts_equal_what_then_happens(name):
    for game in decisions(name, every=11):
        seat, view = game.seat, game.view(game.seat)
        options = story.options(view)["moves"]
        assert [option["move"] for option in options] == list(map(str, game.legal_moves()))
        for option in options:
            after = played(game, option["move"])
            old, new = me(game, seat), me(after, seat)
            if game.round:
                assert (option.get("reveals") == "round") == (after.round > game.round)
            assert option.get("reveals") or not after.dice_to_roll
            if option.get("reveals") != "round":
                drawn = set(new.contracts) - {*old.contracts, option.get("contract")}
                assert (
                    set(option.get("enables", ()))
                    == payable(me(after, seat)) - payable(me(game, seat)) - drawn
                )
            if option["kind"] in ("place", "complete", "reroll", "adjust", "buy_black"):
                expected = {other: Counter() for other in (*range(1, game.players + 1), "bank")}
                expected[seat].update(
                    {item: n for item, n in option.get("gain", {}).items() if item in PLAIN}
                )
                expected[seat].subtract(option.get("pay", {"coin": option.get("fee", 0)}))
                expected[option.get("payee", "bank")]["coin"] += option.get("fee", 0)
                if share := option.get("shares"):
                    expected[share["seat"]].update(share["bag"])
                for other in range(1, game.players + 1):
                    assert difference(game, after, other) == {
                        item: n for item, n in expected[other].items() if n
                    }
            if "up_to" in option and option["space"] == "contracts":
                assert len(after.legal_moves()) == option["up_to"]
            elif "up_to" in option:
                assert after.view(seat).pending[0].left == option["up_to"]


def with_more(game: Game, bag: dict[str, int]) -> Game | None:
    """The same game had the mover started with this much more, if it would have gone the same way."""
    deal, seat = deal_of(game), game.seat
    extra = tuple(
        amount + bag.get(item, 0) for item, amount in zip(PLAIN, deal.extras[seat - 1], strict=True)
    )
    richer = from_deal(
        deal._replace(extras=(*deal.extras[: seat - 1], extra, *deal.extras[seat:])), auto_roll=False
    )
    try:
        return played(richer, *(move for _, move in game.history()))
    except ValueError:  # a journey or a trade no longer ends by itself
        return None


def can_use(game: Game, thing: str, dice: str | None) -> bool:
    """By the legal moves alone."""
    escaped = re.escape(thing.replace("_", " "))
    pattern = f"(bazaar |card |complete |step [^ ]+ )?{escaped}( .*)?"
    moves = [str(move) for move in game.legal_moves() if re.fullmatch(pattern, str(move))]
    hand = f".* with {dice}".replace("?", ".")
    return any(dice is None or re.fullmatch(hand, move) for move in moves)


def is_true(reason: dict, game: Game, thing: str, dice: str | None) -> bool | None:
    """None where it cannot be tried."""
    view, player = game.view(game.seat), me(game, game.seat)
    placed = view.spaces.get(thing, ())
    match reason:
        case {"code": "main_action_done"}:
            return view.main_action_done
        case {"code": "main_action_first"}:
            return bool(player.dice) and not view.main_action_done
        case {"code": "too_few_dice", "needs": needs}:
            return len(player.dice) < needs
        case {"code": "own_colour"}:
            return any(p.seat == player.seat and p.dice[0].isdigit() for p in placed) and (
                (dice or player.dice[0])[0] not in "wb"
            )
        case {"code": "occupied"}:
            return bool(placed)
        case {"code": "khan_full"}:
            return len(placed) == 4
        case {"code": "too_low", "needs": needs} if thing == "khan":
            return placed[-1].dice[0][-1] == str(needs) and int((dice or player.dice[-1])[-1]) < needs
        case {"code": "too_low", "needs": needs}:
            return view.offer[needs - 1] == thing and int(view.spaces["contracts"][-1].dice[0][-1]) < needs
        case {"code": "row_empty"}:
            return not view.offer
        case {"code": "no_post", "city": city}:
            return thing in view.cards[city] and city not in player.posts
        case {"code": "fresh_post", "city": city}:
            return thing in view.cards[city] and city in view.fresh_posts
        case {"code": "no_town"}:
            return thing in ("K5", "K25") and not set(player.posts) & set(view.incomes)
        case {"code": "no_completed"}:
            return thing in ("K6", "K7") and not player.completed
        case {"code": "one_trade_only"}:
            return game.history()[-1][1].startswith("trade") and view.pending[0].source == "K27"
        case {"code": "no_dice"}:
            return not player.dice
        case {"code": "never_rolls"}:
            return player.character == "raschid"
        case {"code": "already_bought"}:
            return view.black_die_bought
        case {"code": "no_black_dice"}:
            return not view.black_dice
    # What is said to be lacking would lift the reason, and one less would not.
    lacks = reason["lacks"]
    enough = with_more(game, lacks)
    short = with_more(game, {item: amount - 1 for item, amount in lacks.items()})
    if enough is None or short is None or enough.view(game.seat).pending != view.pending:
        return None
    # A traveller who can pay the fee may still lack the fare.
    is_lifted = can_use(enough, thing, dice) or (reason["code"], thing) == ("fee", "travel")
    return is_lifted and not can_use(short, thing, dice)


@pytest.mark.parametrize("name", GAMES)
def test_whatever_cannot_be_used_has_a_true_reason(name):
    checked, proved = Counter(), 0
    for game in decisions(name, every=3):
        view = game.view(game.seat)
        options = story.options(view)
        if view.phase == "turn" and not view.pending:
            hand = me(game, game.seat)
            usable = {o.get("space") or o.get("contract") or o["kind"] for o in options["moves"]}
            things = {*view.spaces, *hand.contracts, "purse", "reroll", "adjust", "buy_black", "end"}
            assert set(options["why_not"]) == things - usable
            for space in usable & set(view.spaces):
                accepted = {tuple(o["dice"]) for o in options["moves"] if o.get("space") == space}
                refused = set(combinations(hand.dice, len(min(accepted)))) - accepted
                assert set(options["why_not_with"].get(space, ())) == set(map(" ".join, refused))
        reasons = [(thing, None, reason) for thing, reason in options["why_not"].items()]
        reasons += [
            (space, *pair) for space, sets in options["why_not_with"].items() for pair in sets.items()
        ]
        for thing, dice, reason in reasons:
            kind = reason["code"], thing[:1], dice is None
            checked[kind] += 1
            if "lacks" not in reason or checked[kind] <= 2:  # those take two replays
                verdict = is_true(reason, game, thing, dice)
                assert verdict is not False, (thing, dice, reason)
                proved += "lacks" in reason and verdict is True
    # Players with a large handicap hardly ever lack anything.
    assert proved or sum(count for (code, _, _), count in checked.items() if code == "lacks") < 5


def test_reasons_that_random_games_seldom_meet():
    def why_not(scene):
        return story.options(scene.view)["why_not"]

    scene = Scene(extra=RICH).play("complete S1", "step venezia alexandria")
    assert why_not(scene)["K1"] == {"code": "fresh_post", "city": "alexandria"}

    scene = Scene(players=2)
    for _ in range(2):
        scene.play("khan with 2", "take 1 gold", "end")
    assert why_not(scene)["khan"] == {"code": "khan_full"}

    scene = Scene().play("bazaar camel 6 with 6", "end")
    scene.play("coins with 2", "end", "khan with 4", "take 1 gold", "end")
    assert story.options(scene.view)["why_not_with"]["khan"] == {
        die: {"code": "too_low", "needs": 4} for die in "23"
    }


def finished(game: Game, steps_made: int) -> Game:
    """With the journey stopped, unless it has ended by itself."""
    view = game.view(game.seat)
    goes_on = len(view.journey) == steps_made and view.pending and view.pending[0].kind.endswith("journey")
    return played(game, "stop") if goes_on else game


@pytest.mark.parametrize("name", GAMES)
def test_routes_cost_and_place_what_they_say(name):
    for game in decisions(name, every=5):
        seat, view = game.seat, game.view(game.seat)
        for route in story.options(view)["routes"][::3]:
            outcome = story.preview(view, route["moves"])
            assert outcome["moves"] == route["moves"]
            assert (outcome["fare"], outcome["tolls"]) == (route["fare"], route["tolls"])
            after = finished(played(game, *route["moves"]), len(view.journey) + len(route["path"]))
            new = set(me(after, seat).posts) - set(me(game, seat).posts)
            assert new == set(route["posts"][: me(game, seat).posts_left])


def walks(game: Game, paid: tuple[int, int] = (0, 0)):
    """Every end of every legal walk, with its coins and camels, by trying them all."""
    view = game.view(game.seat)
    for option in story.options(view)["moves"]:
        if option["kind"] == "step":
            cost = paid[0] + option["pay"].get("coin", 0), paid[1] + option["pay"].get("camel", 0)
            yield option["to"], cost
            after = played(game, option["move"])
            if len(after.view(game.seat).journey) > len(view.journey):
                yield from walks(after, cost)


def test_routes_are_all_the_ways_that_no_other_beats():
    scene = Scene(extra="20 coin 4 camel", hands="5 5 5 5 5").play("travel with 5 5")
    found = {(place, cost) for place, cost in walks(scene.game) if place != "venezia"}
    best = {
        (place, cost)
        for place, cost in found
        if not any(p == place and c != cost and c[0] <= cost[0] and c[1] <= cost[1] for p, c in found)
    }
    routes = story.options(scene.view)["routes"]
    costs = [(r["to"], (r["fare"] + r["tolls"].get("coin", 0), r["tolls"].get("camel", 0))) for r in routes]
    assert sorted(costs) == sorted(best)
    assert [r["path"] for r in routes if r["to"] == "oasis3"] == [
        ["oasis2", "oasis3"],
        ["alexandria", "oasis3"],
    ]


def test_wilhelm_is_offered_a_detour_that_places_more_posts():
    routes = story.options(Scene("wilhelm", extra=RICH).play("travel with 6 6").view)["routes"]
    posts = [route["posts"] for route in routes if route["to"] == "moscow"]
    assert posts[:2] == [["moscow"], ["alexandria", "moscow"]]


def option(scene: Scene, move: str) -> dict:
    return next(option for option in story.options(scene.view)["moves"] if option["move"] == move)


def test_raschid_sees_whom_he_blocks_at_the_khan():
    scene = Scene("raschid", hands=["", "3 3 3 3 4", "2 3 4 6 6"])
    assert option(scene, "khan with 5") | {"enables": []} == {
        "move": "khan with 5",
        "kind": "place",
        "space": "khan",
        "dice": ["?"],
        "value": 5,
        "gain": {"camel": 2, "good": 1},
        "blocks": [2],
        "shares": {"seat": 2, "bag": {"camel": 1}},
        "enables": [],
    }
    assert "blocks" not in option(scene, "khan with 4")


def test_only_the_last_turn_of_a_round_warns_of_a_forgotten_contract():
    scene = Scene(extra="3 pepper").play("coins with 2")
    assert "forgotten" not in option(scene, "end")
    scene.play("purse with 3", "purse with 4", "purse with 6", "purse with 6")
    assert option(scene, "end")["forgotten"] == ["S1"]
    assert not story.options(scene.view)["only_end"]


def test_only_end_is_left_when_the_rest_is_purse_reroll_and_adjust():
    scene = Scene()
    assert not story.options(scene.view)["only_end"]
    assert story.options(scene.play("coins with 2").view)["only_end"]


def test_a_trade_says_how_often_it_can_be_made():
    scene = at_card("K28", die=5).play("card K28 with 5")
    assert option(scene, "trade 1 vp for 3 coin")["most"] == 5
    assert option(scene, "trade 3 coin for 1 vp")["most"] == scene.player().coin // 3


def test_a_relocation_loses_what_it_says():
    games = [
        game.copy() for name in GAMES for game in decisions(name) if "relocate" in str(game.legal_moves()[0])
    ]
    assert games
    for game in games:
        seat = game.seat
        kept = set()
        for option in story.options(game.view(seat))["moves"]:
            after = played(game, option["move"])
            assert set(me(after, seat).posts) == set(me(game, seat).posts) - {option["from"]} | {option["to"]}
            score = after.scores()[seat - 1]
            goods = game.scores()[seat - 1]["goods"] * ("beijing" in me(after, seat).posts)
            kept.add(score["goals"] + score["beijing"] + goods + option["loses"]["vp"])
        assert len(kept) == 1


def test_only_the_seat_that_decides_has_options():
    scene = Scene().play("travel with 6 6", *steps("venezia alexandria"))
    for seat in (None, 2):
        assert not any(story.options(scene.game.view(seat)).values())
