"""Time used, the limit on a turn, and the bot that plays one which is overdue."""

import pytest

from tests.hosting import Server, eventually
from tests.server.clients import Hosted, finished_game, http, legal, ok, position, refusal, rich_turn
from tests.server.databases import sql
from tests.server.watch import Watch

NOT_ALLOWED = (403, "not_allowed")


@pytest.fixture(scope="module")
def timed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("timed")
    watch = Watch(folder)
    server = Server(folder, "--limit", "requests_per_second=1e6", env=watch.env).start()
    yield server, watch
    server.stop()
    assert "Traceback" not in server.log(), server.log()


def test_time_runs_for_whoever_is_waited_for(timed):
    server, watch = timed
    table = Hosted.at(server, rich_turn(), "human", "open", turn_seconds=120)
    assert watch.run(table, 30) == {"used": [0, 0], "running": None, "left": None}
    table.join()
    assert watch.run(table, 20) == {"used": [20, 0], "running": 1, "left": 100}
    ok(table.send("coins with 2"))
    ok(table.undo())
    assert watch.run(table, 5) == {"used": [25, 0], "running": 1, "left": 95}
    ok(table.send("coins with 2", "end"))
    assert watch.run(table, 7) == {"used": [25, 7], "running": 2, "left": 113}
    watch.jump(86_400)  # the computer slept
    assert watch.run(table, 0)["used"] == [25, 67]


def test_two_turns_in_a_row_each_have_their_time_and_the_end_stops_the_clock(timed):
    server, watch = timed

    def plays_again(game):
        dice = [len(player.dice) for player in game.view(None).players]
        return game.round == 5 and legal(game, "end") and 0 < dice[game.seat - 1] == sum(dice)

    game = position(plays_again)
    table = Hosted.at(server, game, turn_seconds=60)
    assert watch.run(table, 50)["left"] == 10
    ok(table.send("end"))
    times = watch.run(table, 1)
    assert (times["running"], times["left"]) == (game.seat, 59)
    assert table.play_on()["over"]
    assert watch.run(table, 30) == {"used": times["used"], "running": None, "left": None}


def test_another_player_has_a_bot_play_one_overdue_turn(timed):
    server, watch = timed
    table = Hosted.at(server, rich_turn(), turn_seconds=60)
    watch.run(table, 59)
    assert refusal(table.post("overdue", 2, seat=1)) == NOT_ALLOWED
    assert watch.run(table, 1)["left"] == 0
    assert refusal(table.post("overdue", 1, seat=1)) == NOT_ALLOWED
    assert refusal(table.post("overdue", 1, seat=2)) == NOT_ALLOWED
    assert refusal(table.post("overdue", 2, seat=4)) == NOT_ALLOWED
    assert refusal(table.post("overdue", "nobody", seat=1))[1] == "bad_token"

    note = {"moves": 2, "seat": 1, "bot": "merchant", "by": 2, "one_turn": True}
    assert ok(table.post("overdue", 2, seat=1))["notes"] == [note]
    eventually(lambda: table.view()["seat"] == 2)
    assert table.log()[-1] == (1, "end")
    assert refusal(table.post("overdue", 2, seat=1)) == NOT_ALLOWED
    view = table.view(2)
    while view["seat"] == 2:
        view = table.play_on(1)
    assert (view["you"], view["seats"][0]["bot"], view["notes"]) == (1, None, [note]) and view["legal"]
    assert watch.run(table, 0) == {"used": [60, 0], "running": 1, "left": 60}


def test_a_late_player_can_still_play_and_without_a_limit_nobody_is_late(timed):
    server, watch = timed
    limited, free = Hosted.at(server, rich_turn(), turn_seconds=60), Hosted.at(server, rich_turn())
    assert watch.run(free, 100) == {"used": [100, 0], "running": 1, "left": None}
    assert refusal(free.post("overdue", 2, seat=1)) == NOT_ALLOWED
    assert ok(limited.send("coins with 2", "end"))["seat"] == 2


def test_a_limit_is_checked_and_a_rematch_keeps_it(timed):
    server, _ = timed
    for wrong in (59, 30 * 86_400 + 1, "60", 60.5):
        response = http.post(f"{server.url}/api/tables", json={"seats": ["human"] * 2, "turn_seconds": wrong})
        assert refusal(response)[1] == "bad_request" and "turn_seconds" in response.text
    table = Hosted.at(server, finished_game(), turn_seconds=86_400)
    again = Hosted(server, ok(table.post("rematch", 1, rotate=False))["id"], table.tokens)
    assert again.view()["settings"]["turn_seconds"] == ok(again.get("clock"))["left"] == 86_400


def test_time_stands_still_while_the_server_is_dead(start_server, db, tmp_path):
    watch = Watch(tmp_path)
    server = start_server(db=db, env=watch.env)
    table = Hosted.at(server, rich_turn(), turn_seconds=60)
    watch.run(table, 40)
    eventually(lambda: sql(db, "SELECT seconds FROM uptime") == [(40,)])
    server.kill()
    watch.jump(3600)
    server.start()
    assert watch.run(table, 0) == {"used": [40, 0], "running": 1, "left": 20}
    assert refusal(table.post("overdue", 2, seat=1)) == NOT_ALLOWED
    assert watch.run(table, 20)["left"] == 0
