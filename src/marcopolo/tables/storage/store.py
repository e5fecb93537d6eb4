"""Tables in the database."""

import logging
import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import sqlalchemy as sa

from marcopolo.answers.seats import Aid
from marcopolo.database import schema
from marcopolo.database.inserting import execute_plain, insert_new
from marcopolo.database.schema import entries, presence, tables
from marcopolo.database.transactions import Transactions
from marcopolo.hosting.refusal import Refusal, no_such
from marcopolo.hosting.tokens import is_id
from marcopolo.tables.plays import Undo
from marcopolo.tables.seats.seating import Seating
from marcopolo.tables.storage import rows, seats
from marcopolo.tables.storage.aids import add_aid
from marcopolo.tables.summary import TableSummary
from marcopolo.tables.table import Table

log = logging.getLogger(__name__)

_ID, _VERSION = sa.bindparam("which", type_=sa.Text), sa.bindparam("known", type_=sa.Integer)
_IDS: sa.BindParameter[Any] = sa.bindparam("ids", expanding=True)
# Those of every move are built once.
_READ = sa.select(tables).where(tables.c.id == _ID)
_READ_VERSION = sa.select(tables.c.version).where(tables.c.id == _ID)
_READ_ENTRIES = (
    sa.select(entries)
    .where(entries.c.table_id == _ID, entries.c.version > _VERSION, entries.c.version <= sa.bindparam("last"))
    .order_by(entries.c.version)
)
_ADVANCE = sa.update(tables).where(tables.c.id == _ID, tables.c.version == _VERSION)
_APPEND = sa.insert(entries)
_SEE = sa.update(presence).where(presence.c.table_id == _ID, presence.c.seat == sa.bindparam("whose"))
_STATUS = (
    sa.select(tables.c.id, tables.c.version, presence.c.seat, presence.c.until)
    .join_from(tables, presence)
    .where(tables.c.id.in_(_IDS))
)
_IDS_A_QUERY = 500

# More work for the same transaction. If it refuses, nothing is changed.
Along = Callable[[sa.Connection], object]


def nothing_more(db: sa.Connection) -> None:
    pass


class _Overtaken(Exception):
    """Rolls a transaction back."""


class Status(NamedTuple):
    version: int
    until: dict[int, float]  # by seat


class TableStore:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions
        self._run = transactions.run

    async def secret(self) -> str:
        return (await self._transactions.identity()).secret

    async def add(self, new: Sequence[Table], along: Along = nothing_more) -> list[Table]:
        """Those that were added. One whose id is taken is left out."""

        def write(db: sa.Connection) -> list[Table]:
            added = [table for table in new if self._insert(db, table)]
            along(db)
            return added

        return await self._run(write)

    async def reseat(self, table_id: str, how: Callable[[Seating], Seating]) -> Seating | None:
        return await self._run(lambda db: seats.reseat(db, table_id, how)) if is_id(table_id) else None

    async def advance(self, before: Table, table: Table, along: Along = nothing_more) -> bool:
        """Store the next version of a table. False, with nothing changed, if another process was first."""
        row = rows.changing_columns(table, time.time(), before) | {
            "which": table.id,
            "known": table.version - 1,
        }

        def write(db: sa.Connection) -> bool:
            if not execute_plain(db, _ADVANCE, row):
                return False
            seats.index_seats(db, table.id, before.seating, table.seating)
            self._append(db, table)
            along(db)
            self._transactions.database.announce(db, table.id)
            return True

        return await self._run(write)

    async def delete(self, table_id: str, version: int) -> bool:
        """False if it is no longer at that version."""
        doomed = sa.delete(tables).where(tables.c.id == table_id, tables.c.version == version)
        return await self._run(lambda db: db.execute(doomed).rowcount > 0)

    async def delete_together(self, versions: Mapping[str, int], along: Along) -> bool:
        """False, with nothing changed, if one is no longer at its version."""

        def write(db: sa.Connection) -> None:
            along(db)  # first, since its rows may keep the tables
            for table_id, version in sorted(versions.items()):
                if not db.execute(sa.delete(tables).filter_by(id=table_id, version=version)).rowcount:
                    raise _Overtaken

        try:
            await self._run(write)
        except _Overtaken:
            return False
        return True

    async def read(self, table_id: str, known: Table | None = None) -> Table:
        """The latest version, which may be `known` itself."""

        def read(db: sa.Connection) -> tuple[sa.Row[Any] | None, Table | None, Sequence[sa.Row[Any]]]:
            row = db.execute(_READ, {"which": table_id}).first()
            if row is None or (known and row.version == known.version):
                return row, known, []
            base = known if known and isinstance(row.version, int) and known.version < row.version else None
            span = {"which": table_id, "known": base.version if base else -1, "last": row.version}
            return row, base, db.execute(_READ_ENTRIES, span).all()

        row, base, added = await self._run(read) if is_id(table_id) else (None, None, [])
        if row is None:
            raise no_such("table")
        if base and row.version == base.version:
            return base
        try:
            return rows.table_of(row, base, added)
        except rows.DAMAGE as error:
            # Not the error's own words, which may quote the deal.
            log.error(
                "Table %s is damaged (%s). The others are not affected.", table_id, type(error).__name__
            )
            raise Refusal("damaged_table", "what is stored of this table cannot be read") from None

    async def has_changed(self, table: Table) -> bool:
        stored = await self._run(lambda db: db.scalar(_READ_VERSION, {"which": table.id}))
        return bool(stored != table.version)

    async def summaries(self, ids: Iterable[str]) -> list[TableSummary]:
        return await self._summaries(tables.c.id.in_(list(filter(is_id, ids))))

    async def summaries_of_player(self, player: str) -> list[TableSummary]:
        return await self._summaries(tables.c.id.in_(seats.tables_of(player)))

    async def latest_of_player(
        self, player: str, count: int, *, over: bool
    ) -> tuple[list[TableSummary], bool]:
        """Those that wait for the player first, then the latest. And whether there are more."""
        own = (schema.seats.c.table_id == tables.c.id) & (schema.seats.c.player_id == player)
        is_due = sa.exists().where(own, schema.seats.c.seat == tables.c.to_move) & ~tables.c.bot_to_move
        query = sa.select(tables.c.id).where(
            tables.c.id.in_(seats.tables_of(player)), tables.c.is_over == over
        )
        query = query.order_by(is_due.desc(), tables.c.updated.desc(), tables.c.id).limit(count + 1)
        ids = await self._run(lambda db: db.scalars(query).all())
        found = {summary.id: summary for summary in await self.summaries(ids[:count])}
        return [found[each] for each in ids if each in found], len(ids) > count

    async def summaries_at_this_computer(self) -> list[TableSummary]:
        return await self._summaries(tables.c.at_this_computer == sa.true())

    async def waiting_for_bots(self, before: float) -> Sequence[str]:
        query = sa.select(tables.c.id).where(tables.c.bot_to_move == sa.true(), tables.c.updated <= before)
        return await self._run(lambda db: db.scalars(query).all())

    async def see(self, until: Mapping[tuple[str, int], float]) -> None:
        # In one order, so that two processes cannot deadlock.
        seen = [{"which": key[0], "whose": key[1], "until": until[key]} for key in sorted(until)]
        if seen:
            await self._run(lambda db: db.execute(_SEE, seen))

    async def statuses(self, ids: Collection[str]) -> dict[str, Status]:
        """What other processes may have changed. A deleted table is left out."""

        def read(db: sa.Connection) -> dict[str, Status]:
            found: dict[str, Status] = {}
            wanted = list(ids)
            for first in range(0, len(wanted), _IDS_A_QUERY):
                some = {"ids": wanted[first : first + _IDS_A_QUERY]}
                for table_id, version, seat, until in db.execute(_STATUS, some).all():
                    found.setdefault(table_id, Status(version, {})).until[seat] = until
            return found

        return await self._run(read) if ids else {}

    async def note_aid(self, table_id: str, seat: int, aid: Aid) -> None:
        """With a full disk, a player can still have a hint, or save their record."""
        with suppress(Refusal):
            await self._run(lambda db: add_aid(db, table_id, seat, aid))

    async def _summaries(self, which: sa.ColumnElement[bool]) -> list[TableSummary]:
        summaries = []
        for row in await self._run(lambda db: db.execute(sa.select(tables).where(which)).all()):
            with suppress(*rows.DAMAGE):
                summaries.append(rows.summary_of(row))
        return summaries

    def _insert(self, db: sa.Connection, table: Table) -> bool:
        now = time.time()
        if not insert_new(db, tables, rows.first_columns(table, now) | rows.changing_columns(table, now)):
            return False
        seen = [{"table_id": table.id, "seat": seat, "until": now} for seat in table.seating.seats]
        db.execute(sa.insert(presence), seen)
        seats.index_seats(db, table.id, None, table.seating)
        self._append(db, table)
        return True

    def _append(self, db: sa.Connection, table: Table) -> None:
        if table.entry:
            execute_plain(db, _APPEND, rows.entry_columns(table.id, table.entry))
        if isinstance(table.entry, Undo) and table.entry.helped:
            add_aid(db, table.id, table.entry.helped, "take_back")
