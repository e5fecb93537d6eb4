"""Makes each feature, hands it what it needs, and runs them from start to stop. Only routes see them all."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from marcopolo.alerts.turn_alerts import PushSettings, TurnAlerts
from marcopolo.clubs.history import Histories
from marcopolo.coaching.advice import Advice
from marcopolo.coaching.reviews import Reviews
from marcopolo.coaching.tutoring import Tutoring
from marcopolo.database.base import Database
from marcopolo.database.transactions import Transactions
from marcopolo.events.finishing import settle_all
from marcopolo.events.following import LiveEvents
from marcopolo.events.store import EventStore
from marcopolo.hosting.background import Background
from marcopolo.hosting.chance import SEED_VARIABLE, seed_for_tests
from marcopolo.hosting.clients import Client
from marcopolo.hosting.limits import Allowances, Limits
from marcopolo.jobs.scheduler import Scheduler
from marcopolo.players.keys import Players
from marcopolo.progress.games import OwnGames
from marcopolo.progress.reporting import Reporting
from marcopolo.puzzles.hosted import Puzzles
from marcopolo.tables.bot_play import Guest
from marcopolo.tables.hosted import Tables

log = logging.getLogger(__name__)

HOUSEKEEPING_S = 1


class Features:
    def __init__(
        self,
        database: Database,
        scheduler: Scheduler,
        limits: Limits,
        guest: Guest | None = None,
        push: PushSettings | None = None,
    ) -> None:
        """Without `push` there are no alerts. Only `database` and `scheduler` use threads or processes."""
        self.limits, self.allowances = limits, Allowances(limits)
        self._scheduler = scheduler
        self.transactions = transactions = Transactions(database, limits.database_seconds)
        self.tables = tables = Tables(transactions, scheduler, limits, guest)
        self.players = Players(transactions, tables.cache.catch_up)
        self.events = EventStore(transactions, tables.store)
        self.live_events = LiveEvents(self.events, tables)
        self.events.on_changed = self.live_events.changed
        self.club_histories = Histories(self.events)
        self.advice = Advice(scheduler, limits.bot_seconds)
        self.tutoring = Tutoring(scheduler, limits.bot_seconds)
        self.reviews = Reviews(transactions, scheduler)
        self._reporting = Reporting(transactions, tables.store, self.reviews)
        self.own_games = OwnGames(transactions, tables, self._reporting)
        self.puzzles = Puzzles(transactions, tables.store, self.own_games, self.advice)
        self.alerts = TurnAlerts(transactions, tables.cache, tables.store, push) if push else None
        if self.alerts:
            tables.cache.on_stored = self.alerts.changed

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if seed_for_tests():
            log.warning("%s is set, so deals and dice can be foreseen. It is for tests.", SEED_VARIABLE)
        loop, housekeeping = asyncio.get_running_loop(), Background()

        def hear(table_id: str) -> None:
            asyncio.run_coroutine_threadsafe(self.tables.cache.catch_up(table_id), loop)

        housekeeping.start(None, self._keep_house())
        housekeeping.start("events", settle_all(self.events, self.tables, Client("", self.allowances)))
        try:
            with self.transactions.database.listening(hear):
                yield
        finally:
            for part in (
                housekeeping,
                self.live_events,
                self._reporting,
                self.reviews,
                self.tables,
                self.alerts,
                self._scheduler,
            ):
                if part:
                    await part.close()
            self.transactions.close()

    async def _keep_house(self) -> None:
        if self.alerts:
            await self.alerts.resume()
        while True:
            self._scheduler.reconsider()  # a page may have opened a table whose bot waits
            self.allowances.forget_full()
            self.allowances.is_disk_low = self.transactions.database.is_nearly_full()
            try:
                await self.tables.keep_house(Client("", self.allowances))
            except Exception:
                log.exception("Housekeeping failed, and goes on.")
            await asyncio.sleep(HOUSEKEEPING_S)
