"""A table while it is in memory: its latest version, and who is there."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from marcopolo.answers.seats import Presence
from marcopolo.hosting.refusal import Refusal
from marcopolo.tables.seats.seat_rules import Absence
from marcopolo.tables.snapshot import Snapshot
from marcopolo.tables.table import Table

# A connected seat is stored as present for so long, and renewed when a third of it is left.
LEASE_S = 30
# A page that polls counts as connected for so long after it has asked.
POLL_LEASE_S = 15


class LiveTable:
    def __init__(self, table: Table, long_gone_seconds: float) -> None:
        self.snapshot = Snapshot(table)
        self.lock = asyncio.Lock()  # one change at a time
        self.used = time.monotonic()
        self.closed: Refusal | None = None  # why the table can no longer be shown
        self.watchers: dict[asyncio.Event, Sequence[str]] = {}  # what wakes each socket, and its tokens
        self._long_gone_seconds = long_gone_seconds
        self._connected: set[int] = set()  # to this process
        self._until: dict[int, float] = {}  # as in the `presence` table
        self._polled_until = 0.0
        self._unsaved: set[int] = set()
        self._presence = self._presence_now()

    @property
    def table(self) -> Table:
        return self.snapshot.table

    @property
    def presence(self) -> list[Presence]:
        return self._presence

    @property
    def is_followed(self) -> bool:
        """Some page has the table open, by a socket or by polling."""
        return bool(self.watchers) or time.time() < self._polled_until

    def show(self, table: Table) -> None:
        reseated = table.seating is not self.table.seating
        self.snapshot = Snapshot(table, self.snapshot)
        if reseated:
            self._count_connected()
        self._wake_watchers()

    def close(self, reason: Refusal) -> None:
        self.closed = reason
        self._wake_watchers()

    @contextmanager
    def watching(self, tokens: Sequence[str]) -> Iterator[asyncio.Event]:
        """The event is set whenever there may be something new."""
        wake = asyncio.Event()
        self.watchers[wake] = tokens
        self._count_connected()
        try:
            yield wake
        finally:
            del self.watchers[wake]
            self.used = time.monotonic()
            self._count_connected()

    def polled(self, tokens: Sequence[str]) -> None:
        now = time.time()
        self._polled_until = now + POLL_LEASE_S
        for seat in self.table.seating.seats_of(tokens):
            if self._until.get(seat, 0) < now + POLL_LEASE_S * 2 / 3:
                self._stamp(seat, self._polled_until)
        self._tell_presence()

    def see(self, seat: int) -> None:
        """Somebody who plays without a page is not gone either."""
        now = time.time()
        if self._until.get(seat, 0) < now - min(LEASE_S, self._long_gone_seconds / 10):
            self._stamp(seat, now)

    def is_long_gone(self, seat: int) -> bool:
        now = time.time()
        return seat not in self._connected and self._until.get(seat, now) < now - self._long_gone_seconds

    def absence(self) -> Absence:
        presence = self._presence_now()
        return Absence(
            away=[each["seat"] for each in presence if not each["connected"]],
            long_gone=[each["seat"] for each in presence if each["long_gone"]],
        )

    def presence_to_store(self) -> dict[int, float]:
        now = time.time()
        for seat in self._connected:
            if self._until.get(seat, 0) < now + LEASE_S / 3:
                self._stamp(seat, now + LEASE_S)
        unsaved, self._unsaved = self._unsaved, set()
        return {seat: self._until[seat] for seat in unsaved}

    def presence_stored(self, until: dict[int, float]) -> None:
        self._until |= {seat: at for seat, at in until.items() if seat not in self._unsaved}
        self._tell_presence()

    def _count_connected(self) -> None:
        connected = set(
            self.table.seating.seats_of(token for held in self.watchers.values() for token in held)
        )
        for seat in self._connected - connected:
            self._stamp(seat, time.time())
        self._connected = connected
        self._tell_presence()

    def _stamp(self, seat: int, until: float) -> None:
        self._until[seat] = until
        self._unsaved.add(seat)

    def _tell_presence(self) -> None:
        presence = self._presence_now()
        if presence != self._presence:
            self._presence = presence
            self._wake_watchers()

    def _presence_now(self) -> list[Presence]:
        now, seating = time.time(), self.table.seating
        return [
            {
                "seat": seat,
                "connected": seat in self._connected or self._until.get(seat, 0) > now,
                "long_gone": self.is_long_gone(seat),
            }
            for seat in seating.seats
            if seating[seat].kind == "human"
        ]

    def _wake_watchers(self) -> None:
        for wake in self.watchers:
            wake.set()
