"""Nothing is lost, on either database."""

import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psutil
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from marcopolo.database.opening import open_database
from marcopolo.database.schema import metadata
from marcopolo.database.sqlite import LONGEST_LOG
from tests.hosting import PATIENCE_S, eventually
from tests.server.clients import Hosted, http, ok, refusal, rich_turn
from tests.server.databases import engine_of, everything_in, sql

DAMAGE = [
    "UPDATE entries SET moves = '1 coins with 1' WHERE table_id = :id AND version = 1",
    "UPDATE entries SET moves = 'nonsense' WHERE table_id = :id",
    "UPDATE entries SET takes_back = 9 WHERE table_id = :id AND version = 1",
    "DELETE FROM entries WHERE table_id = :id AND version = 1",
    "UPDATE tables SET deal = 'marco-polo 1', bot_to_move = true WHERE id = :id",
    "UPDATE tables SET seating = '{' WHERE id = :id",
    """UPDATE tables SET seating = '{"sitters": []}' WHERE id = :id""",
]


def command(*words: str) -> subprocess.CompletedProcess:
    line = [sys.executable, "-m", "marcopolo", *words]
    return subprocess.run(line, capture_output=True, encoding="utf-8", errors="replace", timeout=PATIENCE_S)


def create(db: str) -> None:
    open_database(db).engine.dispose()


def test_the_migrations_make_the_schema(db):
    create(db)
    with engine_of(db).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_after_a_restart_play_goes_on_from_the_same_decision(start_server, db):
    server = start_server(db=db)
    table, waiting = Hosted.at(server, rich_turn(), names=["马可"]), Hosted.new(server, "human", "open")
    ok(table.send("reroll 2")), ok(table.send("purse with 3")), ok(table.undo())
    start = table.view(1)
    ok(table.send("travel with 5 6", "step venezia alexandria"))
    before = ok(table.get("steps", 1))
    server.kill()
    server.start()
    assert ok(table.get("steps", 1)) == before
    assert ok(table.undo())["position"] == start["position"]
    assert waiting.join() == 2
    table.leave(1), table.leave(2)
    assert table.id not in everything_in(db)


def test_two_processes_serve_one_table_live_and_make_a_move_once(start_server, db):
    with ThreadPoolExecutor(2) as threads:  # at once, so that both find an empty database
        first, second = threads.map(lambda _: start_server(db=db), range(2))
    here = Hosted.at(first, rich_turn(), "human", "open")
    there = here.on(second)
    there.join()
    with here.watch(1) as mine, there.watch(2) as theirs:
        mine.sees_connected(True, True), theirs.sees_connected(True, True)
        with ThreadPoolExecutor(8) as threads:
            sent = threads.map(
                lambda table: table.post("moves", 1, move="reroll 2", version=1), [here, there] * 4
            )
        assert sorted(response.status_code for response in sent) == [200] + [409] * 7
        assert [move.split()[0] for _, move in there.log()[2:]] == ["reroll", "roll"]
        ok(here.send("purse with 3")), ok(there.undo())
        for table in [here, there] * 5:
            version = table.play_on(1)["version"]
        mine.update(version), theirs.update(version)
        assert [(step["seat"], step["move"]) for step in theirs.steps] == here.log() == there.log()
        theirs.socket.close()
        mine.sees_connected(True, False)
        ok(there.post("handover", 2, seat=2, bot="random"))
        turns = there.log().count((2, "end"))
        eventually(lambda: here.play_on(3) and there.log().count((2, "end")) > turns, "the bot's turn")
        there.leave(2), there.leave(1)
        assert mine.error() in ("not_found", "bad_token")


def test_a_damaged_table_does_not_stop_the_others(start_server, db):
    server = start_server(db=db)
    sound, *damaged = [Hosted.at(server, rich_turn(), "human", "random") for _ in range(len(DAMAGE) + 1)]
    for table in damaged:
        ok(table.send("coins with 2"))
    server.stop()
    for table, statement in zip(damaged, DAMAGE, strict=True):
        sql(db, statement, id=table.id)
    server.start()
    for table in damaged:
        assert refusal(table.get("", 1)) == (500, "damaged_table")
        with table.watch(1) as page:
            assert page.error() == "damaged_table"
        assert f"Table {table.id} is damaged" in server.log()
    held = [{"id": table.id, "tokens": table.tokens[:1]} for table in (*damaged, sound)]
    assert sound.id in http.post(f"{server.url}/api/player/tables", json={"tables": held}).text
    assert damaged[0].leave(1).status_code == 204
    assert sound.play_on(20)["version"] >= 20


def test_a_database_from_a_newer_version_is_refused_untouched(db):
    create(db)
    sql(db, "UPDATE alembic_version SET version_num = 'future'")
    look = (lambda: everything_in(db)) if "://" in db else Path(db).read_bytes
    before = look()
    done = command("serve", "--port", "0", "--db", db)
    assert (done.returncode, done.stdout) == (2, "")
    assert "newer version" in done.stderr
    assert look() == before


def assert_survives(table: Hosted, harm, mend) -> None:
    with table.watch(2) as page:
        before = page.update()["table"]
        harm()
        assert refusal(table.post("moves", 1, move="reroll 2", version=0)) == (503, "storage_failed")
        assert refusal(http.post(f"{table.server.url}/api/tables", json={"seats": ["human"] * 2}))[0] == 503
        assert "The database failed" in table.server.log()
        mend()
        assert table.view(2) == before
        ok(table.send("coins with 2"))
        assert [step["move"] for step in page.update(1)["steps"]] == ["coins with 2"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, to limit another process's files")
def test_a_full_disk_leaves_the_table_as_it_was(start_server):
    server = start_server()
    table, process = Hosted.at(server, rich_turn()), psutil.Process(server.process.pid)
    soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)

    def fill():
        process.rlimit(psutil.RLIMIT_FSIZE, (os.path.getsize(f"{server.db}-wal"), hard))

    assert_survives(table, fill, lambda: process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard)))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot move an open file")
def test_nothing_is_acknowledged_into_a_file_that_has_gone(start_server):
    server = start_server()
    there, away = Path(server.db), Path(f"{server.db}.away")
    assert_survives(Hosted.at(server, rich_turn()), lambda: there.rename(away), lambda: away.rename(there))


def test_a_lost_postgresql_leaves_the_table_as_it_was(start_server, postgres):
    server = start_server(db=postgres.new_database())

    def restart():
        health = http.get(f"{server.url}/api/health")
        postgres.start()
        assert refusal(health) == (503, "storage_failed")

    assert_survives(Hosted.at(server, rich_turn()), postgres.crash, restart)


def test_a_backup_of_a_database_in_use_is_whole(start_server, tmp_path):
    server, copy = start_server(), tmp_path / "copie d'été.db"
    tables = [Hosted.new(server)]
    tables[0].play_on(20)
    acknowledged = tables[0].log()
    with ThreadPoolExecutor(1) as thread:
        backup = thread.submit(command, "backup", str(copy), "--db", server.db)
        while not backup.done():
            if tables[-1].play_on(1)["over"]:
                tables.append(Hosted.new(server))
    assert backup.result().returncode == 0, backup.result().stderr
    assert list(tmp_path.iterdir()) == [copy]
    assert "already exists" in command("backup", str(copy), "--db", server.db).stderr
    restored, stored = start_server(db=str(copy)), {row[0] for row in sql(str(copy), "SELECT id FROM tables")}
    assert tables[0].on(restored).log()[: len(acknowledged)] == acknowledged
    for table in tables:
        log = table.on(restored).log() if table.id in stored else []
        assert log == table.log()[: len(log)]


def test_sqlite_checkpoints_only_while_nobody_can_write_and_its_log_stays_short(tmp_path):
    path, could_write = tmp_path / "tables.db", []
    engines = [open_database(str(path)).engine for _ in range(2)]

    def heard(statement: str) -> None:
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(path, timeout=0)) as rival:
                try:
                    could_write.append(bool(rival.execute("BEGIN IMMEDIATE")))
                except sqlite3.OperationalError:
                    could_write.append(False)

    for number in range(16):
        with engines[number % 2].begin() as db:
            db.connection.driver_connection.set_trace_callback(heard)
            assert db.exec_driver_sql("PRAGMA wal_autocheckpoint").scalar() == 0
            db.exec_driver_sql("INSERT INTO records VALUES (?, ?, 0)", (str(number), "x" * 2**20))
        assert os.path.getsize(f"{path}-wal") < 1.5 * LONGEST_LOG
    assert set(could_write) == {False}
    for engine in engines:
        engine.dispose()
    assert sql(str(path), "PRAGMA integrity_check") == [("ok",)]
