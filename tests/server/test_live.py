"""The WebSocket."""

import json

import pytest
from pydantic_core import to_json
from websockets.exceptions import ConnectionClosed

from marcopolo import story
from marcopolo.tables.sights import Sights
from tests.hosting import eventually
from tests.server.clients import Hosted, Page, http, ok, positions, rich_turn


def test_each_page_hears_of_a_move_as_its_seat_sees_it(server):
    table = Hosted.at(server, rich_turn())
    with table.watch(1) as first, table.watch(2) as second, table.watch() as spectator:
        pages = {1: first, 2: second, None: spectator}
        assert all("opening" in page.update() for page in pages.values())
        ok(table.send("coins with 2", "end"))
        for seat, page in pages.items():
            update = page.update(1)
            assert update["table"] == table.view(seat)
            assert [step["move"] for step in update["steps"]] == ["coins with 2", "end"]
            first_step, last_step = update["steps"]
            assert first_step["position"]["to_move"] == 1 and first_step["position"]["viewer"] == seat
            assert "position" not in last_step and update["table"]["position"]["to_move"] == 2


def test_a_page_that_follows_a_whole_game_has_the_whole_log(server):
    table = Hosted.new(server, "human", "random", "random")
    with table.watch(1) as page:
        page.update(table.play_on()["version"])
    assert [(step["seat"], step["move"]) for step in page.steps] == table.log()


def test_a_page_that_comes_back_gets_only_what_it_missed(server):
    table = Hosted.at(server, rich_turn())
    (
        ok(table.send("purse with 2")),
        ok(table.send("purse with 3")),
        ok(table.undo()),
        ok(table.send("purse with 4")),
    )
    with table.watch(2, since=2) as page:
        update = page.update()
    assert (update["keep"], [step["move"] for step in update["steps"]]) == (3, ["purse with 4"])


def test_on_a_shared_screen_the_view_follows_the_turn(server):
    table = Hosted.at(server, rich_turn())
    with table.watch(1, 2) as page:
        assert page.update()["table"] == table.view(1)
        ok(table.send("coins with 2", "end"))
        assert page.update(1)["table"] == table.view(2)


def test_pages_say_who_is_connected(server):
    table = Hosted.new(server, "human", "random", "human")
    with table.watch() as spectator:
        spectator.sees_connected(False, False)
        with table.watch(3):
            with table.watch(3), table.watch(1):
                spectator.sees_connected(True, True)
            spectator.sees_connected(False, True)
        spectator.sees_connected(False, False)


def test_a_ping_is_answered(server):
    with Hosted.new(server).watch() as page:
        page.socket.send('{"type": "ping"}')
        assert page.until(lambda message: message["type"] == "pong") == {"type": "pong"}


def test_a_wrong_token_or_table_is_told_so(server):
    with Hosted.new(server).watch("guess") as page:
        assert page.next()["code"] == "bad_token"
    with Hosted(server, "0" * 24, []).watch() as page:
        assert page.next()["code"] == "not_found"


@pytest.mark.parametrize("message", ["", "[]", b"\xff", '{"type": "ping"}', '{"type": "hello", "since": -1}'])
def test_anything_but_a_hello_closes_the_connection(server, message):
    with Hosted.new(server).socket() as socket:
        socket.send(message)
        assert Page(socket).next()["code"] == "bad_request"
        with pytest.raises(ConnectionClosed):
            socket.recv()


def test_a_huge_message_closes_the_connection(server):
    with Hosted.new(server).socket() as socket, pytest.raises(ConnectionClosed) as closed:
        socket.send(json.dumps({"type": "hello", "tokens": ["x" * 5000]}))
        socket.recv()
    assert closed.value.rcvd.code == 1009


def test_idle_tables_leave_memory_and_come_back_the_same(start_server):
    server = start_server("--limit", "idle_seconds=0.1")
    watched, idle = Hosted.new(server), Hosted.at(server, rich_turn())
    before = ok(idle.send("coins with 2"))
    with watched.watch() as page:
        page.update()
        eventually(lambda: ok(http.get(f"{server.url}/api/health"))["tables_in_memory"] == 1)
        page.update(watched.play_on(1)["version"])
    assert idle.view(1) == before


def test_a_position_is_the_same_when_it_is_put_together_from_shared_parts():
    sights = None
    for game in positions(3, characters="draft", goal_choice=True):
        sights = Sights(game.view(None), sights, is_sealed=False)
        for view in map(game.view, (None, 1, 2, 3)):
            assert sights.of(view) == to_json(story.position(view))


def test_updates_are_compressed_for_those_who_come_through_a_proxy(server):
    table = Hosted.new(server)
    with table.socket() as near, table.socket(additional_headers={"X-Forwarded-For": "127.0.0.1"}) as far:
        assert [len(each.protocol.extensions) for each in (near, far)] == [0, 1]
