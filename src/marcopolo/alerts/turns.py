"""Who is told of a turn, and when. All of it happens after the move has been stored and shown."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from marcopolo.alerts import queries
from marcopolo.alerts.queries import Subscription
from marcopolo.alerts.services import is_push_service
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
# The pause before each try.
TRIES_S = (0, 2, 60)


class PushSettings(NamedTuple):
    url: str | None = None  # the server's public address
    own_service: str | None = None  # the origin of one more push service

    @property
    def contact(self) -> str:
        """Push services want a mail address, and Apple's refuses one at localhost."""
        return f"postmaster@{urlsplit(self.url).hostname if self.url else 'example.org'}"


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
        self._telling = Background()

    async def sender(self) -> "Sender":
        async with self._loading:
            if self._sender is None:
                secret = await self._store.secret()
                self._sender = await asyncio.to_thread(_load_sender, secret, self._settings.contact)
        return self._sender

    async def subscribe(self, key: str, subscription: Subscription) -> None:
        if not self._allows(subscription):
            raise Refusal("not_allowed", "that address is at no push service that this server knows")
        try:
            (await self.sender()).sealed(subscription, {})
        except ValueError:
            raise Refusal("bad_request", "p256dh is no public key on the curve P-256") from None
        await self._run(lambda db: queries.put(db, digest(key), subscription))

    async def unsubscribe(self, endpoint: str) -> None:
        await self._run(lambda db: queries.drop(db, endpoint))

    def changed(self, before: Table | None, table: Table) -> None:
        """Only the process that stored a version hears of it here, so a turn is told once."""
        seat = table.seat
        is_news = before.seat != seat if before else not table.seating.is_solo
        if is_news and seat and table.is_turn_of(seat) and table.seating[seat].players:
            self._telling.start((table.id, table.version), self._tell(table, seat))

    async def close(self) -> None:
        await self._telling.close()
        if self._sender:
            await self._sender.close()

    def _allows(self, subscription: Subscription) -> bool:
        return is_push_service(subscription.endpoint, self._settings.own_service)

    async def _tell(self, table: Table, seat: int) -> None:
        async def devices() -> list[Subscription]:
            found = await self._run(lambda db: queries.of_seat(db, table.id, seat))
            return list(filter(self._allows, found))

        try:
            with suppress(Refusal):  # the table is gone, or the database, which has been logged
                if await devices() and await self._is_missed(table, seat):
                    await asyncio.gather(*(self._send(table, seat, device) for device in await devices()))
        except Exception:
            log.exception("A turn at table %s could not be told.", table.id)

    async def _is_missed(self, table: Table, seat: int) -> bool:
        """Whether the player is away, or turns out to be before they have moved."""
        deadline = time.monotonic() + DOUBT_S
        while await self._still_waits(table, seat) and time.monotonic() < deadline:
            live = await self._cache.get(table.id)
            status = (await self._store.statuses([table.id])).get(table.id)
            if seat in live.absence().away:
                if status and status.until[seat] < time.time() - AWAY_S:
                    return True
            elif table.seating.is_solo:  # nobody waits for a person who leaves the bots
                break
            await asyncio.sleep(LOOK_EVERY_S)
        return False

    async def _still_waits(self, table: Table, seat: int) -> bool:
        latest = (await self._cache.open(table.id)).table
        return latest.moved == table.moved and latest.is_turn_of(seat)

    async def _send(self, table: Table, seat: int, to: Subscription) -> None:
        sender = await self.sender()
        for pause in TRIES_S:
            await asyncio.sleep(pause)
            if pause and not await self._is_missed(table, seat):
                return
            outcome = await sender.send(to, _message(table, seat, to.language), digest(table.id)[:32])
            if outcome == "dead":
                await self.unsubscribe(to.endpoint)
            if outcome != "try_again":
                return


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
