"""The limit on a record's moves is for uploads."""

from tests.hosting import Server
from tests.server.clients import Device, Hosted, ok, refusal, rich_turn


def test_a_tables_own_game_can_be_studied_past_the_limit(start_server, sabotage):
    lower_limit = sabotage("import marcopolo.tables.dealing as dealing; dealing.MOST_MOVES = 4")
    server = start_server(env=lower_limit, kind=Server)
    table = Hosted.at(server, rich_turn(), "human", "random")
    ok(table.send("purse with 2", "purse with 3", "purse with 4"))
    record = table.get("record", 1).text
    assert refusal(Device(server).http.post("analyses/upload", content=record)) == (413, "too_large")
    assert len(ok(table.get("replay", 1))["steps"]) == 5
    assert table.post("review", 1).is_success
