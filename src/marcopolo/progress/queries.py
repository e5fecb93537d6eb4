"""The reports on single seats, which outlive the reviews that they were drawn from."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa

from marcopolo.database.inserting import holds_table, insert_new
from marcopolo.database.schema import reports
from marcopolo.database.transactions import Transactions
from marcopolo.improving.reports import Report
from marcopolo.tables.storage.rows import DAMAGE

SeatAt = tuple[str, int]  # a table's id, and a seat


class StoredReport(NamedTuple):
    report: Report
    edition: str


async def reports_of(transactions: Transactions, table_ids: Collection[str]) -> dict[SeatAt, StoredReport]:
    """A damaged one is left out, and so is made again."""
    query = sa.select(reports).where(reports.c.table_id.in_(table_ids))
    found = {}
    for row in await transactions.run(lambda db: db.execute(query).all()) if table_ids else ():
        with suppress(*DAMAGE):
            found[row.table_id, row.seat] = StoredReport(Report.model_validate_json(row.json), row.edition)
    return found


async def keep_report(transactions: Transactions, at: SeatAt, stored: StoredReport) -> None:
    key = {"table_id": at[0], "seat": at[1]}
    content = {"edition": stored.edition, "json": stored.report.model_dump_json(exclude_defaults=True)}

    def write(db: sa.Connection) -> None:
        if holds_table(db, at[0]) and not insert_new(db, reports, key | content):
            db.execute(sa.update(reports).filter_by(**key).values(content))

    await transactions.run(write)
