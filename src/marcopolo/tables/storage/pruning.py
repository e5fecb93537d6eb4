"""Finding and removing what nobody has come back to."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import sqlalchemy as sa

from marcopolo.database.schema import (
    aids,
    attempts,
    entries,
    messages,
    metadata,
    notes,
    presence,
    records,
    reports,
    seats,
    tables,
    unsent_alerts,
)
from marcopolo.database.transactions import Transactions
from marcopolo.tables.storage import rows
from marcopolo.tables.summary import TableSummary

# What belongs to a table, and goes with it. A row of anything else keeps what it refers to.
PARTS = (entries, presence, aids, seats, reports, attempts, unsent_alerts, messages, notes)
ROWS_A_QUERY = 200


async def abandoned_tables(transactions: Transactions, before: float) -> list[TableSummary]:
    """Unused since then, whoever holds a seat. People's finished games stay, and so does a damaged table."""
    found = []
    for row in await _all(transactions, sa.select(tables).where(_is_unused_table(before)), tables):
        with suppress(*rows.DAMAGE):
            summary = rows.summary_of(row)
            if not summary.standing.winners or all(each.kind == "bot" for each in summary.seating.sitters):
                found.append(summary)
    return found


async def unclaimed_uploads(transactions: Transactions, before: float) -> list[tuple[str, float]]:
    """Each id, and when it was last uploaded."""
    query = sa.select(records.c.id, records.c.created).where(_is_unused_upload(before))
    return [(row.id, row.created) for row in await _all(transactions, query, records)]


async def remove_table(transactions: Transactions, table: TableSummary, before: float) -> bool:
    """False if somebody has come back meanwhile."""
    is_unused = (tables.c.version == table.version) & _is_unused_table(before)
    return await transactions.run(partial(_remove, tables, table.id, is_unused))


async def remove_upload(transactions: Transactions, record_id: str, before: float) -> bool:
    return await transactions.run(partial(_remove, records, record_id, _is_unused_upload(before)))


def _is_unused_table(before: float) -> sa.ColumnElement[bool]:
    was_seen = sa.exists().where(presence.c.table_id == tables.c.id, presence.c.until >= before)
    return sa.and_(tables.c.updated < before, ~was_seen, *_no_references(tables))


def _is_unused_upload(before: float) -> sa.ColumnElement[bool]:
    return sa.and_(records.c.created < before, *_no_references(records))


def _no_references(kind: sa.Table) -> list[sa.ColumnElement[bool]]:
    others = (table for table in metadata.sorted_tables if table not in PARTS)
    columns = (column for table in others for column in table.columns if column.references(kind.c.id))
    return [~sa.exists().where(column == kind.c.id) for column in columns]


def _remove(kind: sa.Table, key: str, is_unused: sa.ColumnElement[bool], db: sa.Connection) -> bool:
    # Locked first, or PostgreSQL would not see a claim that is committed while the delete waits for it.
    db.execute(sa.select(kind.c.id).filter_by(id=key).with_for_update()).close()
    return db.execute(sa.delete(kind).where(kind.c.id == key, is_unused)).rowcount > 0


async def _all(transactions: Transactions, query: sa.Select[Any], kind: sa.Table) -> list[sa.Row[Any]]:
    """A few at a time, so that each query is quick."""
    found: list[sa.Row[Any]] = []

    def next_rows(db: sa.Connection) -> Sequence[sa.Row[Any]]:
        after = kind.c.id > (found[-1].id if found else "")
        return db.execute(query.where(after).order_by(kind.c.id).limit(ROWS_A_QUERY)).all()

    while more := await transactions.run(next_rows):
        found += more
    return found
