"""The help that a seat has had is stored, and nothing else counts as help."""

import asyncio
from contextlib import closing

from marcopolo.database.opening import open_database
from marcopolo.database.transactions import Transactions
from marcopolo.tables.storage.aids import aids_of
from tests.hosting import PATIENCE_S
from tests.server.clients import Hosted, at_the_gates, finished_game, ok, refusal, rich_turn


def aids_at(*tables: Hosted) -> dict[tuple[str, int], list[str]]:
    store = Transactions(open_database(tables[0].server.db), PATIENCE_S)
    with closing(store):
        return asyncio.run(aids_of(store, [table.id for table in tables]))


def test_hints_and_a_look_at_the_running_game_are_noted(start_server, db):
    server = start_server(db=db)
    plain, studied = (Hosted.at(server, rich_turn(), "human", "random", hints=False) for _ in range(2))
    hinted, finished = Hosted.at(server, at_the_gates(), hints=True), Hosted.at(server, finished_game())
    assert refusal(plain.post("hint", 1)) == (403, "hints_off")
    ok(plain.send("coins with 2")), ok(plain.undo())
    for _ in range(2):
        ok(hinted.post("hint", 1)), ok(studied.get("replay", 1)), ok(finished.get("replay", 1))
    assert aids_at(plain, studied, hinted, finished) == {
        (hinted.id, 1): ["hint"],
        (studied.id, 1): ["study"],
    }
    assert hinted.view(2)["version"] == 0
    assert studied.leave(1).is_success and not aids_at(studied)
