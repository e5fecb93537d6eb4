"""A database that is locked or frozen holds up nothing for ever."""

import asyncio
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
import sqlalchemy as sa

from marcopolo.database.opening import open_database
from marcopolo.database.schema import records
from marcopolo.database.transactions import Transactions
from marcopolo.hosting.refusal import Refusal
from tests.hosting import PATIENCE_S, eventually
from tests.server.clients import Hosted, http, refusal, rich_turn
from tests.server.databases import engine_of, everything_in, sql
from tests.server.freezer import Freezer

FAILED = (503, "storage_failed")
FOR_EVER = ("--limit", "database_seconds=1e6")


@contextmanager
def write_lock(db: str):
    with engine_of(db).connect() as connection:
        connection.exec_driver_sql("LOCK tables IN EXCLUSIVE MODE" if "://" in db else "BEGIN IMMEDIATE")
        yield


@pytest.fixture
def freezer(postgres):
    with closing(Freezer(postgres.new_database())) as proxy:
        yield proxy


def health(server):
    return http.get(f"{server.url}/api/health")


def move(table: Hosted):
    return table.post("moves", 1, move="coins with 2", version=0)


def success(request):
    """With a deadline as short as these tests', a busy machine can miss it too."""
    return eventually(lambda: (response := request()).is_success and response).json()


def new_table(server) -> Hosted:
    body = {"seats": ["human"] * 2, "record": rich_turn().record()}
    made = success(lambda: http.post(f"{server.url}/api/tables", json=body))
    return Hosted(server, made["id"], made["tokens"])


def test_reads_go_on_while_moves_wait_for_a_lock(start_server, db):
    server = start_server(*FOR_EVER, db=db)
    tables = [Hosted.at(server, rich_turn()) for _ in range(6)]
    with ThreadPoolExecutor(12) as threads:
        with write_lock(db):
            moves = [threads.submit(move, table) for table in tables * 2]
            for table in tables * 3:
                assert table.view(1)["version"] == 0
            with tables[0].watch(2) as page:
                page.update()
            assert not any(each.done() for each in moves)
        assert sorted(each.result().status_code for each in moves) == [200] * 6 + [409] * 6


def test_behind_a_lock_moves_are_refused_and_health_says_why(start_server, db):
    server = start_server("--limit", "database_seconds=1", db=db)
    table = new_table(server)
    before = everything_in(db)
    with write_lock(db), ThreadPoolExecutor(5) as threads:
        assert {refusal(response) for response in threads.map(move, [table] * 5)} == {FAILED}
        assert refusal(eventually(lambda: "locked" in (told := health(server)).text and told)) == FAILED
    assert success(lambda: health(server))["ok"]
    assert everything_in(db) == before


def test_a_frozen_postgresql_is_given_up_on_and_its_successor_is_found(start_server, freezer):
    server = start_server("--limit", "database_seconds=1", db=freezer.db)
    table = new_table(server)
    freezer.freeze()
    with ThreadPoolExecutor(8) as threads:  # more than the server has for the database
        answers = threads.map(lambda ask: ask(), [lambda: health(server), lambda: move(table)] * 4)
        assert {refusal(response) for response in answers} == {FAILED}
    assert "The database failed: it does not answer" in server.log()
    freezer.replace()
    assert success(lambda: table.get("", 1))["version"] == 0
    eventually(lambda: move(table).status_code in (200, 409), "the move")
    assert success(lambda: table.get("", 1))["version"] == 1


def test_ctrl_c_ends_a_server_that_waits_for_a_frozen_postgresql(start_server, freezer):
    server = start_server(*FOR_EVER, db=freezer.db)
    with Hosted.at(server, rich_turn()).watch(1) as page:
        page.update()
        freezer.freeze()
        eventually(lambda: freezer.swallowed, "a query")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE_S) == 0


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_answers_a_move_that_waits_for_a_lock(start_server):
    server = start_server(*FOR_EVER)
    table = Hosted.at(server, rich_turn())
    with write_lock(server.db), ThreadPoolExecutor(1) as thread:
        waiting = thread.submit(move, table)
        for _ in range(5):
            table.view()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE_S) == 0
        assert waiting.exception() or refusal(waiting.result()) == FAILED  # unless it came too late


def test_health_tells_of_a_database_that_can_only_be_read(start_server, postgres):
    db = postgres.new_database()
    server = start_server(db=db)
    table = Hosted.at(server, rich_turn())
    (name,) = sql(db, "SELECT current_database()")[0]
    sql(db, f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    sql(db, f"SELECT pg_terminate_backend(pid, {PATIENCE_S * 1000}) {others}")
    assert success(table.get)["version"] == 0
    assert refusal(health(server)) == refusal(move(table)) == FAILED


def test_work_that_ends_after_its_refusal_is_not_committed(db):
    begun, refused = threading.Event(), threading.Event()

    def slow(connection: sa.Connection) -> None:
        connection.execute(sa.insert(records), {"id": "late", "text": "", "created": 0})
        begun.set()
        refused.wait(PATIENCE_S)

    async def give_up(store: Transactions) -> None:
        work = asyncio.create_task(store.run(slow))
        await asyncio.to_thread(begun.wait, PATIENCE_S)
        store.hurry(0)
        with pytest.raises(Refusal):
            await work
        refused.set()

    with closing(Transactions(open_database(db), PATIENCE_S)) as store:
        asyncio.run(give_up(store))
    assert sql(db, "SELECT id FROM records") == []
