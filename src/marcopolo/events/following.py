"""Tells an event's pages of its changes. However many they are, the event is read once for all of them."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from marcopolo.answers.events import EventMessage
from marcopolo.events.showing import shown
from marcopolo.events.store import EventStore
from marcopolo.hosting.background import Background
from marcopolo.hosting.encoding import Encoded, encoded
from marcopolo.hosting.refusal import Refusal
from marcopolo.tables.hosted import Tables

LOOK_EVERY_S = 2  # for the tables' moves, and for what other processes have changed
QUIET_S = 0.2  # changes that come closer together are told as one


@dataclass
class LiveEvent:
    message: Encoded[EventMessage] | None = None
    pages: set[asyncio.Event] = field(default_factory=set)  # what wakes each
    changed: asyncio.Event = field(default_factory=asyncio.Event)


class LiveEvents:
    def __init__(self, store: EventStore, tables: Tables) -> None:
        self._store = store
        self._tables = tables
        self._live: dict[str, LiveEvent] = {}
        self._reading = Background()

    @contextmanager
    def watching(self, event_id: str, wake: asyncio.Event) -> Iterator[LiveEvent]:
        live = self._live.setdefault(event_id, LiveEvent())
        live.pages.add(wake)
        if event_id not in self._reading:
            self._reading.start(event_id, self._follow(event_id, live))
        try:
            yield live
        finally:
            live.pages.remove(wake)

    def changed(self, event_id: str) -> None:
        """What was last told is out of date, so no page that comes now is told it."""
        if live := self._live.get(event_id):
            live.message = None
            live.changed.set()

    async def close(self) -> None:
        await self._reading.close()

    async def _follow(self, event_id: str, live: LiveEvent) -> None:
        try:
            while live.pages:
                live.changed.clear()
                with suppress(Refusal):  # the database has said why
                    await self._look(event_id, live)
                await asyncio.sleep(QUIET_S)
                with suppress(TimeoutError):
                    await asyncio.wait_for(live.changed.wait(), LOOK_EVERY_S)
        finally:
            del self._live[event_id]

    async def _look(self, event_id: str, live: LiveEvent) -> None:
        reading = await self._store.read(event_id)
        message = encoded(EventMessage(type="update", event=await shown(self._tables, reading, None)))
        is_being_dealt = any(played.secret for played in reading.event.rounds)
        if message != live.message and not is_being_dealt:
            live.message = message
            for wake in live.pages:
                wake.set()
