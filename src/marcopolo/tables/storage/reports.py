"""The reviews of single seats, which a player's progress is made of."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa

from marcopolo.improving.reports import Report
from marcopolo.tables.storage.inserting import holds_table, insert_new
from marcopolo.tables.storage.rows import DAMAGE
from marcopolo.tables.storage.schema import reports
from marcopolo.tables.storage.transactions import Transactions

SeatAt = tuple[str, int]  # a table's id, and a seat


class Stored(NamedTuple):
    report: Report
    edition: str


async def reports_of(store: Transactions, table_ids: Collection[str]) -> dict[SeatAt, Stored]:
    """A damaged one is left out, and so is made again."""
    query = sa.select(reports).where(reports.c.table_id.in_(table_ids))
    found = {}
    for row in await store.run(lambda db: db.execute(query).all()) if table_ids else ():
        with suppress(*DAMAGE):
            found[row.table_id, row.seat] = Stored(Report.model_validate_json(row.json), row.edition)
    return found


async def keep_report(store: Transactions, at: SeatAt, stored: Stored) -> None:
    key = {"table_id": at[0], "seat": at[1]}
    content = {"edition": stored.edition, "json": stored.report.model_dump_json(exclude_defaults=True)}

    def write(db: sa.Connection) -> None:
        if holds_table(db, at[0]) and not insert_new(db, reports, key | content):
            db.execute(sa.update(reports).filter_by(**key).values(content))

    await store.run(write)
