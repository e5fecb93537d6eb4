"""`marcopolo prune` removes what is abandoned, and nothing else."""

import asyncio
import time
from contextlib import closing

import pytest
from typer.testing import CliRunner

from marcopolo.cli import application
from marcopolo.database.opening import open_database
from marcopolo.database.transactions import Transactions
from marcopolo.tables.storage import pruning
from tests.hosting import PATIENCE_S
from tests.server.clients import Device, Hosted, finished_game, ok, refusal, rich_turn
from tests.server.databases import everything_in, sql, store_upload

DAY_S = 24 * 3600


def prune(db: str, *flags: str):
    return CliRunner().invoke(application(["prune"]), ["prune", "--db", db, *flags])


def let_days_pass(db: str, days: int) -> None:
    for table, column in (("tables", "updated"), ("presence", "until"), ("records", "created")):
        sql(db, f'UPDATE {table} SET "{column}" = "{column}" - {days * DAY_S}')


def upload(server, game) -> str:
    return store_upload(server.db, game.record())


def stored(db: str) -> set[str]:
    return {key for (key,) in sql(db, "SELECT id FROM tables UNION SELECT id FROM records")}


def test_only_the_abandoned_go_and_only_when_asked(start_server, db):
    server = start_server(db=db)
    stalled, visited, damaged, resumed = (Hosted.at(server, rich_turn(), names=["马可"]) for _ in range(4))
    lobby = Hosted.new(server, "human", "open")
    Hosted.at(server, finished_game())
    held = Device(server).create("human", "open")  # by a player's key, as is the result
    Device(server).create("human", "random", record=finished_game().record())
    exhibition = Hosted.at(server, finished_game(), "random", "random")
    doomed = {stalled.id, lobby.id, held.id, exhibition.id, upload(server, rich_turn(1))}
    upload(server, rich_turn(2))
    let_days_pass(db, 181)
    sql(db, "UPDATE tables SET seating = '{' WHERE id = :id", id=damaged.id)
    sql(db, "UPDATE presence SET until = :now WHERE table_id = :id", now=time.time(), id=visited.id)
    ok(resumed.send("coins with 2"))
    upload(server, rich_turn(2)), upload(server, rich_turn(3))
    everything = stored(db)

    for flags in ([], ["--dry-run"]):
        *lines, total = prune(db, *flags).output.splitlines()
        assert {line.split()[1] for line in lines} == doomed
        assert total == "Found 4 tables and 1 upload unused for 180 days. Nothing was removed: add --delete."
    assert prune(db, "--days", "182", "--delete").output.startswith("Removed 0 tables and 0 uploads")
    assert stored(db) == everything

    assert prune(db, "--delete").output.endswith("Removed 4 tables and 1 upload unused for 180 days.\n")
    assert stored(db) == everything - doomed
    assert stalled.id not in everything_in(db)
    assert refusal(stalled.get("", 1)) == (404, "not_found")


def test_somebody_who_comes_back_at_the_last_moment_keeps_the_table(start_server):
    server = start_server()
    table, before = Hosted.at(server, rich_turn()), time.time() - DAY_S
    let_days_pass(server.db, 2)

    async def too_late(store: Transactions) -> bool:
        (found,) = await pruning.abandoned_tables(store, before)
        ok(table.send("coins with 2"))
        return await pruning.remove_table(store, found, before)

    with closing(Transactions(open_database(server.db), PATIENCE_S)) as store:
        assert not asyncio.run(too_late(store))
    assert table.view()["version"] == 1


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [("none.db", [], "no database at"), ("old.db", [], "out of date"), ("old.db", ["--days", "0"], "--days")],
)
def test_a_mistake_is_named_and_changes_nothing(tmp_path, name, flags, cause):
    old = str(tmp_path / "old.db")
    open_database(old).engine.dispose()
    sql(old, "UPDATE alembic_version SET version_num = '1'")
    before = everything_in(old)
    result = prune(str(tmp_path / name), "--delete", *flags)
    assert result.exit_code == 2 and cause in result.output
    assert everything_in(old) == before and not (tmp_path / "none.db").exists()
