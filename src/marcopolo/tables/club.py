"""Everything that one server process hosts, and its life from start to stop."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from marcopolo.tables.bot_turns import BotTurns
from marcopolo.tables.coaching import Coaching
from marcopolo.tables.hall import Hall
from marcopolo.tables.limits import Allowance, Client, Limits
from marcopolo.tables.scene import Scene
from marcopolo.tables.storage.database import Database
from marcopolo.tables.storage.store import Store
from marcopolo.tables.table import Table
from marcopolo.tables.workers import Workers

log = logging.getLogger(__name__)

BEAT_S = 1
BURST_S = 10
HOUR_S = 3600
STEPS_A_REQUEST = 20


class Club:
    def __init__(self, database: Database, limits: Limits) -> None:
        self.limits = limits
        burst = limits.requests_per_second * BURST_S
        self.requests = Allowance(burst, BURST_S, "too_many_requests", "too many requests")
        self.new_tables = Allowance(limits.tables_per_hour, HOUR_S, "too_many_tables", "too many new tables")
        self.thinking = Allowance(
            limits.thinking_seconds_per_hour, HOUR_S, "too_much_thinking", "too much work for bots and coach"
        )
        self.store = Store(database)
        self.hall = Hall(self.store, limits)
        self._workers = Workers(self.thinking)
        self._bots = BotTurns(self.hall, self.store, self._workers, limits)
        self.coaching = Coaching(self._workers, self.thinking, limits)

    async def add(self, table: Table, client: Client) -> None:
        if any(sitter.bot for sitter in table.seating.sitters):
            self.thinking.check(client)
        self.new_tables.take(client)
        await self.hall.add(table)
        if table.bot_to_move:
            self._bots.prompt(table.id, client)

    async def change(self, table_id: str, client: Client, token: str, how: Callable[[Table], Table]) -> Scene:
        """As `Hall.change`, for the bearer of `token`. Bots then play on."""
        room = await self.hall.room(table_id)
        scene = await self.hall.change(room, how)
        for seat in scene.table.seating.seats_of([token]):
            room.see(seat)
        if scene.table.bot_to_move:
            self._bots.prompt(table_id, client)
        return scene

    def charge_for_steps(self, client: Client, table: Table, since: int | None) -> None:
        """A long log counts as many requests."""
        self.requests.spend(client, (len(table.moves) - table.moves_kept_since(since)) // STEPS_A_REQUEST)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def hear(table_id: str) -> None:
            if not stop.is_set():
                asyncio.run_coroutine_threadsafe(self.hall.catch_up(table_id), loop)

        threading.Thread(target=self.store.database.listen, args=(hear, stop), daemon=True).start()
        heart = asyncio.create_task(self._keep_beating())
        try:
            yield
        finally:
            stop.set()
            heart.cancel()
            with suppress(asyncio.CancelledError):
                await heart
            await self._bots.close()
            await self.coaching.close()
            self._workers.close()
            await self.hall.beat()  # so that nobody is still shown as connected
            self.store.close()

    async def _keep_beating(self) -> None:
        while True:
            try:
                await self._bots.adopt_orphans()
                await self.hall.beat()
            except Exception:
                log.exception("Housekeeping failed, and goes on.")
            for allowance in (self.requests, self.new_tables, self.thinking):
                allowance.forget_full()
            await asyncio.sleep(BEAT_S)
