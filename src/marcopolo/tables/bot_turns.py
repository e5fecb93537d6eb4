"""Plays the bots' seats, whatever becomes of a bot or of the process that was playing them."""

import logging
import time
from contextlib import suppress
from functools import partial

from marcopolo.hosting.background import Background
from marcopolo.hosting.clients import Client
from marcopolo.hosting.limits import Limits
from marcopolo.hosting.refusal import Refusal
from marcopolo.jobs.queue import Priority
from marcopolo.jobs.scheduler import Job, Scheduler
from marcopolo.tables.bot_play import GUEST, Guest, bot_play
from marcopolo.tables.cache import TableCache
from marcopolo.tables.seats.seating import STAND_IN
from marcopolo.tables.storage.store import TableStore
from marcopolo.tables.table import Table

log = logging.getLogger(__name__)

# A bot's turn is played by the process that brought it about. After so long, any process takes it up.
ORPHANED_S = 5


class BotTurns:
    def __init__(
        self, cache: TableCache, store: TableStore, scheduler: Scheduler, limits: Limits, guest: Guest | None
    ) -> None:
        self._guest = guest
        self._cache = cache
        self._store = store
        self._scheduler = scheduler
        self._limits = limits
        self._playing = Background()
        self._damaged: set[str] = set()
        self._fresh_start = True

    def prompt(self, table_id: str, client: Client) -> None:
        """Play on at this table until a person has to decide."""
        if table_id not in self._playing:
            self._playing.start(table_id, self._play_on(table_id, client))
        else:
            self._scheduler.reconsider()  # somebody may have taken a seat back

    def stop(self, table_id: str) -> None:
        """Also a bot that is thinking, or that waits for a worker."""
        self._playing.stop(table_id)

    async def adopt_orphans(self, nobody: Client) -> None:
        with suppress(Refusal):
            before = time.time() - (0 if self._fresh_start else ORPHANED_S)
            for table_id in set(await self._store.waiting_for_bots(before)) - self._damaged:
                self.prompt(table_id, nobody)
            self._fresh_start = False

    async def close(self) -> None:
        await self._playing.close()

    async def _play_on(self, table_id: str, client: Client) -> None:
        try:
            table = (await self._cache.open(table_id)).table
            while table.bot_to_move:
                after = await self._after_bot(table, client)
                live = await self._cache.get(table_id)
                table = (await self._cache.change(live, partial(_unless_overtaken, after))).table
        except Refusal as refusal:  # if the database failed, the table is taken up again as an orphan
            if refusal.code == "damaged_table":
                self._damaged.add(table_id)
        except Exception:
            log.exception("Table %s cannot be played on. The others are not affected.", table_id)
            self._damaged.add(table_id)

    async def _after_bot(self, table: Table, client: Client) -> Table:
        chance = table.bot_chance(await self._store.secret())
        for name in (table.bot_to_move or STAND_IN, STAND_IN):
            try:
                return table.played(await self._moves(name, table, chance.getrandbits(63), client))
            except Exception as error:
                log.error("Bot %s failed at table %s: %r. Another plays this move.", name, table.id, error)
        return table.played([str(chance.choice(table.game.legal_moves()))])

    async def _moves(self, name: str, table: Table, seed: int, client: Client) -> list[str]:
        view, guest = table.game.view(table.seat), self._guest if name == GUEST else None
        work = partial(guest.play, view, seed) if guest else partial(bot_play, name, view, seed)
        priority, prepare = partial(self._priority, table), guest.load if guest else None
        return await self._scheduler.run(Job(work, client, priority, self._limits.bot_seconds, prepare))

    def _priority(self, queued: Table) -> Priority:
        live = self._cache.tables.get(queued.id)
        if not (live.table if live else queued).seating.all_bots:
            return Priority.PERSON
        return Priority.WATCHED if live and live.is_followed else Priority.UNATTENDED


def _unless_overtaken(after: Table, table: Table) -> Table:
    return after if after.version == table.version + 1 else table
