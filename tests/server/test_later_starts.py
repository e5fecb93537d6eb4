"""A table that starts at a later turn, with its face-down cards left unknown."""

from marcopolo import Game
from tests.record.manual import POSITION
from tests.server.clients import Hosted, http, ok
from tests.server.databases import store_upload


def test_it_is_dealt_once_and_played_to_the_end(server):
    table = Hosted.new(server, "human", "random", record=POSITION)
    header = table.get("record", 1).text
    assert "goals 1 G1 G12\n" in header
    assert "goals 2 G" in header
    assert table.play_on()["over"]
    record = table.get("record", 1).text
    assert record.startswith(header)
    assert Game.from_record(record).is_over


def test_it_is_replayed_with_what_is_unknown(server):
    replay = ok(http.get(f"{server.url}/api/records/{store_upload(server.db, POSITION)}/replay"))
    assert "goals 2 ? ?\n" in replay["record"]
