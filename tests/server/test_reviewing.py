"""A review is shown as it grows, and never worked out twice."""

import asyncio
import importlib
from collections import Counter
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path

import sqlalchemy as sa
from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext

import marcopolo
from marcopolo.tables.limits import Client
from marcopolo.tables.storage.opening import open_database
from marcopolo.tables.storage.store import Store
from marcopolo.tables.thinking import reviewing
from tests.hosting import PATIENCE_S
from tests.rules.scene import Scene
from tests.server.databases import engine_of, sql

RECORD = Scene(players=2).idle().idle().game.record()
RELEASED = Path(__file__).parents[1] / "fixtures/1.0.0/tables.db"


class CountingWorkers:
    """Does the real jobs in this process, one each time that the event loop comes round."""

    def __init__(self) -> None:
        self.jobs, self._busy = Counter(), asyncio.Lock()

    @asynccontextmanager
    async def hire(self, client):
        async with self._busy:
            await asyncio.sleep(0)
            yield None

    async def call(self, child, timeout, job, *arguments):
        self.jobs[job.__name__, repr(arguments)] += 1
        return job(*arguments)

    def close(self) -> None:
        pass


async def reviews(db: str, askers: int) -> tuple[list, Counter]:
    """Each asker's review and the turns that came before it, from a service that has just started."""
    store, workers = Store(open_database(db), PATIENCE_S), CountingWorkers()
    service = reviewing.Reviewing(workers, store)

    async def ask():
        turns = []
        while not (progress := await service.progress(RECORD, len(turns), Client("a"), nullcontext))[
            "review"
        ]:
            turns += progress["turns"]
            await asyncio.sleep(0)
        return progress["review"], turns

    try:
        return await asyncio.gather(*(ask() for _ in range(askers))), workers.jobs
    finally:
        await service.close()
        store.close()


def test_two_who_ask_at_once_and_one_after_a_restart_share_the_work(db):
    expected = marcopolo.review(RECORD, jobs=1)
    answers, jobs = asyncio.run(reviews(db, 2))
    assert answers == [(expected, expected["turns"])] * 2
    assert set(jobs.values()) == {1}
    assert asyncio.run(reviews(db, 1)) == ([(expected, [])], {})

    sql(db, "UPDATE reviews SET json = :damage", damage=b"nonsense")
    assert asyncio.run(reviews(db, 1))[0][0][0] == expected


def test_a_released_database_gains_the_table_and_loses_nothing(db, tmp_path):
    released, copy = sa.MetaData(), tmp_path / "released.db"
    copy.write_bytes(RELEASED.read_bytes())
    if "://" not in db:
        Path(db).parent.mkdir()
        Path(db).write_bytes(copy.read_bytes())
    released.reflect(engine_of(str(copy)))
    with engine_of(str(copy)).connect() as old:
        rows = {table: sorted(old.execute(table.select())) for table in released.sorted_tables}
    if "://" in db:
        with engine_of(db).begin() as new, Operations.context(MigrationContext.configure(new)):
            importlib.import_module("marcopolo.tables.storage.migrations.versions.v1_first").upgrade()
            released.tables["alembic_version"].create(new)
            for table, found in rows.items():
                new.execute(table.insert(), [row._asdict() for row in found])

    assert asyncio.run(reviews(db, 1))[0][0][0]["turns"]
    assert len(sql(db, "SELECT digest FROM reviews")) == 1
    with engine_of(db).connect() as new:
        for table, found in rows.items():
            assert table.name == "alembic_version" or sorted(new.execute(table.select())) == found
