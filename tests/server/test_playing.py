"""Moves, batches, previews and undo."""

import pytest

import marcopolo
from tests.server.clients import Hosted, before_a_draw, http, legal, ok, position, refusal, rich_turn

JOURNEY = ["travel with 5 6", "step venezia alexandria", "stop"]


def test_a_whole_game_against_bots_ends_with_a_record_that_replays(server):
    table = Hosted.new(server, "merchant", "human", "random", characters="draft", goal_choice=True)
    assert [bool(token) for token in table.tokens] == [False, True, False]
    end = table.play_on()
    assert (end["over"], end["seat"], end["legal"]) == (True, None, [])
    game = marcopolo.Game.from_record(table.get("record").text)
    assert game.is_over
    assert [player["score"] for player in end["position"]["players"]] == game.scores()
    assert table.log() == game.history()


@pytest.mark.parametrize("bot", ["novice", "explorer", "master", "master:0"])
def test_every_bot_plays_its_own_turn(server, bot):
    table = Hosted.at(server, rich_turn(), bot, "human")
    assert table.decision()["seats"][0]["bot"] == bot.partition(":")[0]
    assert table.log()[-1] == (1, "end")
    assert f"failed at table {table.id}" not in server.log()


def test_options_reach_the_deal(server):
    options = {"characters": ["polos", "kubilai"], "fee": "bank", "goal_choice": True, "random_incomes": True}
    view = Hosted.new(server, **options).view(1)
    assert view["settings"] == options | {"hints": False}
    assert [player["character"] for player in view["position"]["players"]] == ["polos", "kubilai"]
    assert (view["position"]["fee"], len(view["legal"])) == ("bank", 6)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"seats": ["human"]}, "at least 2"),
        ({"seats": ["human"] * 5}, "at most 4"),
        ({"seats": ["human", "os:system"]}, "seats.1"),
        ({"seats": ["human", "master:1000000"]}, "seats.1"),
        ({"seats": ["human"] * 2, "characters": ["berke", "berke"]}, "different characters"),
        ({"seats": ["human"] * 2, "characters": "all"}, "'draft'"),
        ({"seats": ["human"] * 2, "seed": 1}, "seed"),
        ({"seats": ["human"] * 2, "names": ["a", "b", "c"]}, "more names"),
        ({"seats": ["human"] * 2, "at": 3}, "needs a 'record'"),
    ],
)
def test_a_faulty_table_is_refused_with_the_cause(server, body, cause):
    response = http.post(f"{server.url}/api/tables", json=body)
    assert refusal(response) == (422, "bad_request")
    assert cause in response.json()["message"]


def test_only_the_seat_to_move_has_moves(server):
    table = Hosted.at(server, rich_turn())
    assert sorted(table.view(1)["legal"]) == sorted(legal(rich_turn()))
    for other in (2, None):
        view = table.view(other)
        assert (view["seat"], view["legal"], view["options"], view["you"]) == (1, [], None, other)


@pytest.mark.parametrize(
    ("who", "body", "expected"),
    [
        (None, {}, (401, "no_token")),
        ("guess", {}, (403, "bad_token")),
        (2, {}, (403, "not_your_turn")),
        (1, {"version": 7}, (409, "stale")),
        (1, {"version": -1}, (409, "stale")),
        (1, {"move": "coins with 1"}, (422, "illegal_move")),
        (1, {"move": "roll 6 6 6 6 6"}, (422, "illegal_move")),
        (1, {"move": ""}, (422, "illegal_move")),
        (1, {"move": 12}, (422, "bad_request")),
        (1, {"moves": ["end"]}, (422, "bad_request")),
    ],
)
def test_a_refused_move_changes_nothing(server, who, body, expected):
    table = Hosted.at(server, rich_turn())
    before = table.view(1)
    assert refusal(table.post("moves", who, **{"move": "coins with 2", "version": 0} | body)) == expected
    assert table.view(1) == before


def test_a_token_opens_no_other_table(server):
    mine, theirs = Hosted.new(server), Hosted.new(server)
    assert refusal(theirs.get("", mine.tokens[0])) == (403, "bad_token")


def test_a_move_is_stored_as_a_writer_spells_it(server):
    table = Hosted.at(server, rich_turn())
    ok(table.send("  Travel WITH 6\t5 "))
    assert table.log()[-1] == (1, "travel with 5 6")


def test_a_journey_is_previewed_made_and_undone_as_one(server):
    table = Hosted.at(server, rich_turn())
    before = table.view(1)
    preview = ok(table.post("preview", 1, moves=JOURNEY, version=0))
    assert table.view(1) == before
    after = ok(table.send(*JOURNEY))
    assert (after["version"], after["position"]) == (1, preview["position"])
    assert ok(table.undo()) == before | {"version": 2}


@pytest.mark.parametrize(
    "moves", [[*JOURNEY[:2], "step venezia beijing"], ["coins with 2", "end", "coins with 3"]]
)
def test_a_batch_with_a_bad_move_is_not_made_at_all(server, moves):
    table = Hosted.at(server, rich_turn())
    before = table.view(1)
    assert refusal(table.send(*moves)) == (422, "illegal_move")
    assert table.view(1) == before


def test_a_batch_cannot_try_its_luck_past_a_roll(server):
    table = Hosted.at(server, rich_turn())
    assert refusal(table.send("reroll 2", "coins with 6")) == (422, "illegal_move")
    assert table.view()["version"] == 0


def test_a_choice_with_one_option_is_made_on_request_and_undone_with_its_cause(server):
    game = position(lambda game: "contracts with 1" in legal(game) and len(game.view(None).offer) > 1)
    table = Hosted.at(server, game)
    assert len(ok(table.send("contracts with 1"))["legal"]) == 1
    ok(table.undo())
    ok(table.send("contracts with 1", forced=True))
    steps = ok(table.get("steps", since=2))["steps"]
    assert [(step["move"], step.get("forced")) for step in steps] == [
        ("contracts with 1", None),
        (f"pick {game.view(None).offer[0]}", True),
    ]
    assert ok(table.undo())["moves"] == len(game.history())


def test_the_end_of_a_turn_is_never_made_for_the_player(server):
    def only_end_follows(game):
        after = game.copy()
        return legal(game, "coins") and (after.play(legal(game, "coins")[0]), legal(after))[1] == ["end"]

    game = position(only_end_follows)
    assert ok(Hosted.at(server, game).send(legal(game, "coins")[0], forced=True))["legal"] == ["end"]


def test_undo_takes_one_choice_and_restart_the_whole_turn(server):
    table = Hosted.at(server, rich_turn())
    views = [
        table.view(1),
        *(ok(table.send(move)) for move in ("purse with 2", "adjust 3 to 2", "coins with 4")),
    ]
    assert ok(table.undo()) == views[2] | {"version": 4}
    assert ok(table.undo("turn")) == views[0] | {"version": 5}
    assert refusal(table.undo()) == (409, "cannot_undo")


@pytest.mark.parametrize("kind", ["reroll", "buy black", "draw"])
def test_undo_stops_at_a_roll_or_a_draw(server, kind):
    game, move = before_a_draw() if kind == "draw" else (rich_turn(), legal(rich_turn(), kind)[0])
    table = Hosted.at(server, game)
    ok(table.send("purse with 6"))
    assert next(option for option in table.view(1)["options"]["moves"] if option["move"] == move)["reveals"]
    revealed = ok(table.send(move))
    assert not revealed["can"]["undo"]
    assert refusal(table.undo()) == (409, "cannot_undo")
    ok(table.send("coins with 5"))
    assert ok(table.undo("turn"))["position"] == revealed["position"]


def test_nobody_undoes_a_turn_that_has_ended(server):
    table = Hosted.at(server, rich_turn())
    version = ok(table.send("coins with 2", "end"))["version"]
    assert refusal(table.post("undo", 1, version=version)) == (403, "not_your_turn")
    assert refusal(table.post("undo", 2, version=version)) == (409, "cannot_undo")


def test_steps_since_any_version_bring_a_log_up_to_date(server):
    table = Hosted.at(server, rich_turn())
    logs = [table.log()]
    for change in ("purse with 2", "purse with 3", None, "coins with 4", None, None, "coins with 5", "end"):
        ok(table.send(change) if change else table.undo())
        logs.append(table.log())
        for version, log in enumerate(logs):
            update = ok(table.get("steps", since=version))
            assert (
                log[: update["keep"]] + [(step["seat"], step["move"]) for step in update["steps"]] == logs[-1]
            )
            assert all("position" in step for step in update["steps"][:-1])
    assert "opening" in ok(table.get("steps", since=999))
