"""The tables in memory, kept in step with the database, which alone says what is true."""

import time
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager, nullcontext, suppress

from marcopolo.database.transactions import Transactions
from marcopolo.hosting.limits import Limits
from marcopolo.hosting.refusal import Refusal, no_such
from marcopolo.tables.live_table import LiveTable
from marcopolo.tables.snapshot import Snapshot
from marcopolo.tables.storage.store import Along, TableStore, nothing_more
from marcopolo.tables.storage.uptime import Uptime
from marcopolo.tables.table import Table
from marcopolo.tables.timing import timed


class TableCache:
    def __init__(self, store: TableStore, transactions: Transactions, limits: Limits) -> None:
        self.tables: dict[str, LiveTable] = {}
        self.uptime = Uptime(transactions)
        # Hears of each version that this process has stored, with the one before. It must not wait.
        self.on_stored: Callable[[Table | None, Table], None] = lambda before, table: None
        self._store = store
        self._run, self._in_time = transactions.run, transactions.in_time
        self._limits = limits

    async def add(self, tables: Sequence[Table], along: Along = nothing_more) -> None:
        """In one transaction, but for those whose id is taken."""
        now = await self.uptime.now()
        for table in await self._store.add([timed(table, now) for table in tables], along):
            self._enter(table)
            self.on_stored(None, table)

    async def open(self, table_id: str) -> LiveTable:
        """With everything that any process has stored so far."""
        loaded = table_id in self.tables
        live = await self.get(table_id)
        # Mostly there is nothing new, and no need to queue behind moves that wait for the database.
        if loaded and await self._store.has_changed(live.table):
            async with self._locked(live):
                await self._refresh(live)
        return live

    async def get(self, table_id: str) -> LiveTable:
        """As this process last saw it."""
        live = self.tables.get(table_id) or self._enter(await self._store.read(table_id))
        live.used = time.monotonic()
        return live

    async def change(
        self, live: LiveTable, how: Callable[[Table], Table], along: Along = nothing_more
    ) -> Snapshot:
        """Store what `how` makes of the latest version, and only then show it. `how` may run again."""
        async with self._locked(live):
            while True:
                try:
                    changed = how(live.table)
                except Refusal:
                    if await self._refresh(live):
                        continue
                    raise
                if changed is live.table:
                    if await self._refresh(live):
                        continue
                    if along is not nothing_more:
                        await self._run(along)
                    return live.snapshot
                changed = timed(changed, await self.uptime.now(), live.table)
                if await self._store.advance(live.table, changed, along):
                    self.on_stored(live.table, changed)
                    live.show(changed)
                    return live.snapshot
                await self._refresh(live)

    async def delete(self, table_id: str, version: int) -> bool:
        deleted = await self._store.delete(table_id, version)
        if deleted:
            self.forget(table_id)
        return deleted

    def forget(self, table_id: str) -> None:
        """It has been deleted."""
        self._close(table_id, no_such("table"))

    async def catch_up(self, table_id: str) -> None:
        """Another process has changed the table."""
        live = self.tables.get(table_id)
        if live and live.watchers:
            with suppress(Refusal):
                await self.open(table_id)

    async def sync(self, ids: Collection[str]) -> None:
        """Tell other processes who is here, and learn what they have changed at these tables."""
        seen = {
            (key, seat): until
            for key, live in self.tables.items()
            for seat, until in live.presence_to_store().items()
        }
        await self._store.see(seen)
        statuses = await self._store.statuses(ids)
        for table_id in ids:
            live, status = self.tables.get(table_id), statuses.get(table_id)
            if live and status:
                live.presence_stored(status.until)
            if live and (not status or status.version != live.table.version):
                await self.catch_up(table_id)

    async def housekeep(self) -> None:
        with suppress(Refusal):
            await self.sync([table_id for table_id, live in self.tables.items() if live.is_followed])
        idle_since = time.monotonic() - self._limits.idle_seconds
        for table_id, live in list(self.tables.items()):
            if not live.is_followed and not live.lock.locked() and live.used < idle_since:
                del self.tables[table_id]

    @asynccontextmanager
    async def _locked(self, live: LiveTable) -> AsyncIterator[None]:
        async with self._in_time() if live.lock.locked() else nullcontext():
            await live.lock.acquire()
        try:
            yield
        finally:
            live.lock.release()

    def _enter(self, table: Table) -> LiveTable:
        return self.tables.setdefault(table.id, LiveTable(table, self._limits.long_gone_seconds))

    async def _refresh(self, live: LiveTable) -> bool:
        """Whether there was anything new."""
        try:
            latest = await self._store.read(live.table.id, live.table)
        except Refusal as refusal:
            if refusal.code != "storage_failed":
                self._close(live.table.id, refusal)
            raise
        if latest is live.table:
            return False
        live.show(latest)
        return True

    def _close(self, table_id: str, reason: Refusal) -> None:
        if live := self.tables.pop(table_id, None):
            live.close(reason)
