"""A review is shown as it grows, and never worked out twice."""

import asyncio
import importlib
from collections import Counter
from contextlib import asynccontextmanager
from operator import itemgetter
from pathlib import Path

import sqlalchemy as sa
from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext

import marcopolo
from marcopolo.coaching.reviews import Reviews
from marcopolo.coaching.work import outline
from marcopolo.database.opening import open_database
from marcopolo.database.transactions import Transactions
from marcopolo.hosting.clients import Client
from marcopolo.hosting.limits import Allowances, Limits
from marcopolo.jobs.runner import WorkerLost
from marcopolo.jobs.scheduler import Scheduler
from tests.hosting import PATIENCE_S
from tests.rules.scene import Scene
from tests.server.databases import engine_of, sql

RECORD = Scene(players=2).idle().idle().game.record()
RELEASED = Path(__file__).parents[1] / "fixtures/1.0.0/tables.db"


CLIENT = Client("a", Allowances(Limits()))


class CountingRunner:
    """Does the real jobs in this process. Its first worker is lost."""

    size, restart_seconds = 2, 0

    def __init__(self) -> None:
        self.jobs, self._has_lost = Counter(), False

    @asynccontextmanager
    async def hire(self):
        await asyncio.sleep(0.01)
        yield self

    async def call(self, work, seconds):
        if work.func.__name__ == "judge_part":
            if not self._has_lost:
                self._has_lost = True
                raise WorkerLost
            self.jobs[work.args[1]] += 1
        return work()

    def close(self) -> None:
        pass


@asynccontextmanager
async def server_process(db: str, runner: CountingRunner):
    transactions = Transactions(open_database(db), PATIENCE_S)
    service = Reviews(transactions, Scheduler(runner, runner))
    try:
        yield service
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})  # the last save
    finally:
        await service.close()
        transactions.close()


async def asked(service: Reviews) -> tuple[dict, list]:
    """The review, and the turns that came before it."""
    turns = []
    while not (progress := await service.progress(RECORD, CLIENT, len(turns)))["review"]:
        turns += progress["turns"]
        await asyncio.sleep(0)
    return progress["review"], turns


async def reviews(db: str, askers: int) -> tuple[list, Counter]:
    runner = CountingRunner()
    async with server_process(db, runner) as service:
        return await asyncio.gather(*(asked(service) for _ in range(askers))), runner.jobs


def test_two_who_ask_at_once_and_one_after_a_restart_share_the_work(db):
    expected = marcopolo.review(RECORD, jobs=1)
    answers, jobs = asyncio.run(reviews(db, 2))
    assert answers == [(expected, expected["turns"])] * 2
    assert set(jobs.values()) == {1}
    assert asyncio.run(reviews(db, 1)) == ([(expected, [])], {})
    sql(db, "UPDATE reviews SET json = :damage", damage=b"nonsense")
    assert asyncio.run(reviews(db, 1))[0][0][0] == expected


def test_the_turns_are_judged_before_anything_else(db):
    _, jobs = asyncio.run(reviews(db, 1))
    kinds = [outline(RECORD)[index].kind for index in jobs]
    # Two workers share the parts, so the last turn may be overtaken by one.
    assert kinds[0] == "turn" and "turn" not in kinds[kinds.count("turn") + 1 :]


def test_progress_and_two_processes_share_the_work(db):
    async def check():
        runner = CountingRunner()
        async with server_process(db, runner) as here, server_process(db, runner) as there:
            parts = await here.outline(RECORD, CLIENT)
            own = [index for index, part in enumerate(parts) if part.kind == "turn"][:1]
            (judged,) = await here.decisions(RECORD, own, CLIENT)
            assert runner.jobs == {own[0]: 1}
            (first, _), (second, _) = await asyncio.gather(asked(there), asked(here))
            assert first == second and (judged.loss, judged.kind) == itemgetter("loss", "kind")(
                first["turns"][0]
            )
            assert await there.decisions(RECORD, own, CLIENT) == [judged]
        assert runner.jobs == dict.fromkeys(range(len(parts)), 1)

    asyncio.run(check())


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
            importlib.import_module("marcopolo.database.migrations.versions.v1_first").upgrade()
            released.tables["alembic_version"].create(new)
            for table, found in rows.items():
                new.execute(table.insert(), [row._asdict() for row in found])

    assert asyncio.run(reviews(db, 1))[0][0][0]["turns"]
    assert len(sql(db, "SELECT digest FROM reviews")) == 1
    with engine_of(db).connect() as new:
        for table, found in rows.items():
            assert table.name == "alembic_version" or sorted(new.execute(table.select())) == found
