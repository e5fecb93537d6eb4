"""Following a table without a WebSocket."""

from tests.server.clients import Hosted, ok, refusal, rich_turn


def poll(table: Hosted, *who, **body):
    return table.post("poll", tokens=list(map(table.token, who)), **body)


def test_a_poll_tells_what_the_log_would_and_nothing_when_nothing_is_new(server):
    table = Hosted.at(server, rich_turn())
    assert ok(poll(table, 2))["update"] == ok(table.get("steps", 2))
    assert ok(poll(table, 2, since=0))["update"] is None
    ok(table.send("coins with 2"))
    assert ok(poll(table, 2, since=0))["update"] == ok(table.get("steps", 2, since=0))


def test_the_view_follows_the_turn_among_the_seats_whose_tokens_are_shown(server):
    table = Hosted.at(server, rich_turn())

    def viewer(*who, **body):
        return ok(poll(table, *who, **body))["update"]["table"]["you"]

    assert (viewer(1, 2), viewer(2, you=1), viewer(you=1)) == (1, 2, None)
    ok(table.send("coins with 2", "end"))
    assert viewer(1, 2, you=1) == 2
    assert refusal(poll(table, "guess")) == (403, "bad_token")


def test_whoever_polls_is_connected_also_for_another_process(start_server):
    first = start_server()
    table = Hosted.at(first, rich_turn())
    with table.on(start_server(db=first.db)).watch(2) as page:
        page.sees_connected(False, True)
        assert ok(poll(table, 1))["presence"][0]["connected"]
        page.sees_connected(True, True)
