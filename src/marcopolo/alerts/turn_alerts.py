"""Who is told of a turn, and when. All of it happens after the move has been stored and shown."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from marcopolo.alerts import queries
from marcopolo.alerts.queries import Alert, Subscription
from marcopolo.alerts.services import contact_for, is_push_service
from marcopolo.database.transactions import Transactions
from marcopolo.hosting.background import Background
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import digest
from marcopolo.languages import say
from marcopolo.tables.cache import TableCache
from marcopolo.tables.storage.store import TableStore
from marcopolo.tables.table import Table

if TYPE_CHECKING:
    from marcopolo.alerts.sender import Sender

log = logging.getLogger(__name__)

# A page that is being opened or reloaded has so long to connect.
AWAY_S = 4
# A phone that has gone to sleep still seems connected, for less than this.
DOUBT_S = 60
LOOK_EVERY_S = 1
# The least pause after each failure. After one more, the alert is given up.
PAUSES_S = (2, 60, 600, 3600)


class PushSettings(NamedTuple):
    url: str | None = None  # the server's public address
    own_service: str | None = None  # the origin of one more push service


class TurnAlerts:
    def __init__(
        self, transactions: Transactions, cache: TableCache, store: TableStore, settings: PushSettings
    ) -> None:
        self._run = transactions.run
        self._cache = cache
        self._store = store
        self._settings = settings
        self._sender: Sender | None = None
        self._loading = asyncio.Lock()
        self._noting: set[asyncio.Task[None]] = set()
        self._telling = Background()

    async def sender(self) -> "Sender":
        async with self._loading:
            if self._sender is None:
                secret = await self._store.secret()
                self._sender = await asyncio.to_thread(_load_sender, secret, contact_for(self._settings.url))
        return self._sender

    async def subscribe(self, key: str, subscription: Subscription) -> None:
        if not self._allows(subscription):
            raise Refusal("not_allowed", "that address is at no push service that this server knows")
        try:
            (await self.sender()).sealed(subscription, {})
        except ValueError:
            raise Refusal("bad_request", "p256dh is no public key on the curve P-256") from None
        await self._run(lambda db: queries.put(db, digest(key), subscription))

    async def language_of(self, key: str) -> str:
        """For a browser that renews its subscription with no page open."""
        return await self._run(lambda db: queries.latest_language(db, digest(key))) or "en"

    async def unsubscribe(self, endpoint: str) -> None:
        await self._run(lambda db: queries.drop(db, endpoint))

    def changed(self, before: Table | None, table: Table) -> None:
        """Only the process that stored a version hears of it here, so a turn is told once."""
        seat = table.seat
        # Whoever has had an overdue turn played by a bot may be the next to play as well.
        is_news = before.seat != seat or before.clock.stand_in if before else not table.seating.is_solo
        if is_news and seat and table.is_turn_of(seat) and table.seating[seat].players:
            noting = asyncio.create_task(self._note(table, seat))
            self._noting.add(noting)
            noting.add_done_callback(self._noting.remove)

    async def resume(self) -> None:
        """At the start, take up what was unsent at the last stop."""
        with suppress(Refusal):
            self._start(await self._run(queries.unsent))

    async def close(self) -> None:
        await asyncio.gather(*self._noting)
        await self._telling.close()
        if self._sender:
            await self._sender.close()

    def _allows(self, subscription: Subscription) -> bool:
        return is_push_service(subscription.endpoint, self._settings.own_service)

    async def _note(self, table: Table, seat: int) -> None:
        with suppress(Refusal):  # the table is gone, or the database, which has been logged
            self._start(await self._run(lambda db: queries.owe(db, table.id, seat, table.moved)))

    def _start(self, alerts: list[Alert]) -> None:
        for alert in alerts:
            if alert not in self._telling:
                self._telling.start(alert, self._tell(alert))

    async def _tell(self, alert: Alert) -> None:
        try:
            with suppress(Refusal):
                while later := await self._try(alert):
                    alert = later
                    await self._run(partial(queries.put_off, alert=alert))
                await self._run(partial(queries.forget, alert=alert))
        except Exception:
            log.exception("A turn at table %s could not be told.", alert.table_id)

    async def _try(self, alert: Alert) -> Alert | None:
        """The next try, if one is needed."""
        await asyncio.sleep(alert.not_before - time.time())
        table = await self._missed(alert)
        to = await self._run(partial(queries.addressee, alert=alert)) if table else None
        if not (table and to and self._allows(to)):
            return None
        message, topic = _message(table, alert.seat, to.language), digest(table.id)[:32]
        outcome, wait_s = await (await self.sender()).send(to, message, topic)
        if outcome == "dead":
            await self.unsubscribe(to.endpoint)
        if outcome != "try_again" or alert.tries == len(PAUSES_S):
            return None
        not_before = time.time() + max(wait_s, PAUSES_S[alert.tries])
        return alert._replace(tries=alert.tries + 1, not_before=not_before)

    async def _missed(self, alert: Alert) -> Table | None:
        """The table, if the player is away, or turns out to be before they have moved."""
        seat, deadline = alert.seat, time.monotonic() + DOUBT_S
        while time.monotonic() < deadline:
            live = await self._cache.open(alert.table_id)
            table = live.table
            if table.moved != alert.moved or not table.is_turn_of(seat):
                break
            status = (await self._store.statuses([table.id])).get(table.id)
            if seat in live.absence().away:
                if status and status.until[seat] < time.time() - AWAY_S:
                    return table
            elif table.seating.is_solo:  # nobody waits for a person who leaves the bots
                break
            await asyncio.sleep(LOOK_EVERY_S)
        return None


def _load_sender(secret: str, contact: str) -> "Sender":
    from marcopolo.alerts.sender import Sender

    return Sender(secret, contact)


def _message(table: Table, seat: int, language: str) -> dict[str, str]:
    """No more than a spectator knows."""
    title = say(language, "session-yourTurn")
    seating, round_number = table.seating, table.game.round
    rivals = ", ".join(
        seating[other].name for other in seating.seats if other != seat and seating[other].name
    )
    parts = ("Marco Polo", say(language, "log-round", n=round_number) if round_number else "", rivals)
    return {"title": title, "body": " · ".join(part for part in parts if part), "table": table.id}
