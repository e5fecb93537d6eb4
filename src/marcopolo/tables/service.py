"""Everything that one server process hosts, and its life from start to stop."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from marcopolo.tables.alerts.turns import PushSettings, TurnAlerts
from marcopolo.tables.cache import TableCache
from marcopolo.tables.chance import SEED_VARIABLE, TEST_SEED
from marcopolo.tables.limits import Allowance, Client, Limits
from marcopolo.tables.practice.reviewer import Reviewer
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.seats.seating import Seating
from marcopolo.tables.snapshot import Snapshot
from marcopolo.tables.storage.database import Database
from marcopolo.tables.storage.store import Identity, Store
from marcopolo.tables.table import Table
from marcopolo.tables.thinking.bot_turns import BotTurns
from marcopolo.tables.thinking.coaching import Coaching
from marcopolo.tables.thinking.guest import GUEST, Guest
from marcopolo.tables.thinking.tutoring import Tutoring
from marcopolo.tables.thinking.workers import Workers

log = logging.getLogger(__name__)

HOUSEKEEPING_S = 1
BURST_S = 10
HOUR_S = 3600
STEPS_A_REQUEST = 20


class TableService:
    def __init__(
        self, database: Database, limits: Limits, guest: Guest | None = None, push: PushSettings | None = None
    ) -> None:
        self.guest = guest
        self.limits = limits
        burst = limits.requests_per_second * BURST_S
        self.requests = Allowance(burst, BURST_S, "too_many_requests", "too many requests")
        self.new_tables = Allowance(limits.tables_per_hour, HOUR_S, "too_many_tables", "too many new tables")
        self.thinking = Allowance(
            limits.thinking_seconds_per_hour, HOUR_S, "too_much_thinking", "too much work for bots and coach"
        )
        self.store = Store(database, limits.database_seconds)
        self.cache = TableCache(self.store, limits)
        self.alerts = TurnAlerts(self.cache, self.store, push or PushSettings())
        self.cache.on_stored = self.alerts.changed
        self._workers = Workers(self.thinking)
        self._bots = BotTurns(self.cache, self.store, self._workers, limits, guest)
        self.coaching = Coaching(self._workers, self.store, self.thinking, limits)
        self.tutoring = Tutoring(self.coaching)
        self.reviewer = Reviewer(self._workers, self.store, self.thinking)

    async def identity(self) -> Identity:
        return await self.store.identity()

    def check_offered(self, bot: str | None) -> None:
        if bot == GUEST and self.guest is None:
            raise Refusal("bad_request", "this server was started without a bot of its own")

    async def add(self, table: Table, client: Client) -> None:
        """Safe to repeat: a table with that id stays as it is."""
        if any(sitter.bot for sitter in table.seating.sitters):
            self.thinking.check(client)
        if table.seating.all_bots:
            self.thinking.check(client.bots)
        self.new_tables.take(client)
        await self.cache.add(table)
        if table.bot_to_move:
            self._bots.prompt(table.id, client)

    async def change(
        self, table_id: str, client: Client, token: str, how: Callable[[Table], Table]
    ) -> Snapshot:
        """As `TableCache.change`, for the bearer of `token`. Bots then play on."""
        live = await self.cache.get(table_id)
        snapshot = await self.cache.change(live, how)
        for seat in snapshot.table.seating.seats_of([token]):
            live.see(seat)
        if snapshot.table.bot_to_move:
            self._bots.prompt(table_id, client)
        return snapshot

    async def reseat(self, table_id: str, how: Callable[[Seating], Seating]) -> Seating | None:
        """Change only what holds the seats, which needs no game in memory. None if there is no such table."""
        seating = await self.store.reseat(table_id, how)
        await self.cache.catch_up(table_id)
        return seating

    async def delete(self, table_id: str, version: int) -> bool:
        """False if it is no longer at that version."""
        deleted = await self.cache.delete(table_id, version)
        if deleted:
            self._bots.stop(table_id)
        return deleted

    def charge_for_steps(self, client: Client, table: Table, since: int | None) -> None:
        """A long log counts as many requests."""
        self.requests.spend(client, (len(table.moves) - table.moves_kept_since(since)) // STEPS_A_REQUEST)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if TEST_SEED:
            log.warning("%s is set, so deals and dice can be foreseen. It is for tests.", SEED_VARIABLE)
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def hear(table_id: str) -> None:
            if not stop.is_set():
                asyncio.run_coroutine_threadsafe(self.cache.catch_up(table_id), loop)

        threading.Thread(target=self.store.database.listen, args=(hear, stop), daemon=True).start()
        housekeeping = asyncio.create_task(self._keep_house())
        try:
            yield
        finally:
            stop.set()
            housekeeping.cancel()
            with suppress(asyncio.CancelledError):
                await housekeeping
            await self._bots.close()
            await self.alerts.close()
            await self.reviewer.close()
            await self.coaching.close()
            self._workers.close()
            await self.cache.housekeep()  # so that nobody is still shown as connected
            self.store.close()

    async def _keep_house(self) -> None:
        while True:
            self._workers.reconsider()  # a page may have opened a table whose bot waits
            try:
                await self._bots.adopt_orphans()
                await self.cache.housekeep()
                await self.cache.uptime.keep()
            except Exception:
                log.exception("Housekeeping failed, and goes on.")
            for allowance in (self.requests, self.new_tables, self.thinking):
                allowance.forget_full()
            await asyncio.sleep(HOUSEKEEPING_S)
