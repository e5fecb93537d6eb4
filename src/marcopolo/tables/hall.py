"""The tables in memory, kept in step with the database, which alone says what is true."""

import time
from collections.abc import Callable, Collection
from contextlib import suppress

from marcopolo.tables.limits import Limits
from marcopolo.tables.refusal import Refusal, no_such
from marcopolo.tables.room import Room
from marcopolo.tables.scene import Scene
from marcopolo.tables.storage.store import Store
from marcopolo.tables.table import Table


class Hall:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.rooms: dict[str, Room] = {}
        self._store = store
        self._limits = limits

    async def add(self, table: Table) -> None:
        await self._store.add(table)
        self._enter(table)

    async def open(self, table_id: str) -> Room:
        """With everything that any process has stored so far."""
        loaded = table_id in self.rooms
        room = await self.room(table_id)
        if loaded:
            async with room.lock:
                await self._refresh(room)
        return room

    async def room(self, table_id: str) -> Room:
        """As this process last saw it."""
        room = self.rooms.get(table_id) or self._enter(await self._store.read(table_id))
        room.used = time.monotonic()
        return room

    async def change(self, room: Room, how: Callable[[Table], Table]) -> Scene:
        """Store what `how` makes of the latest version, and only then show it. `how` may run again."""
        async with room.lock:
            while True:
                try:
                    changed = how(room.table)
                except Refusal:
                    if await self._refresh(room):
                        continue
                    raise
                if changed is room.table:
                    if not await self._refresh(room):
                        return room.scene
                elif await self._store.advance(changed):
                    room.show(changed)
                    return room.scene
                else:
                    await self._refresh(room)

    async def delete(self, table_id: str, version: int) -> bool:
        deleted = await self._store.delete(table_id, version)
        if deleted:
            self._close(table_id, no_such("table"))
        return deleted

    async def catch_up(self, table_id: str) -> None:
        """Another process has changed the table."""
        room = self.rooms.get(table_id)
        if room and room.watchers:
            with suppress(Refusal):
                await self.open(table_id)

    async def exchange(self, ids: Collection[str]) -> None:
        """Tell other processes who is here, and learn what they have changed at these tables."""
        rooms = self.rooms.items()
        seen = {(key, seat): until for key, room in rooms for seat, until in room.presence_to_store().items()}
        await self._store.see(seen)
        pulses = await self._store.pulses(ids)
        for table_id in ids:
            room, pulse = self.rooms.get(table_id), pulses.get(table_id)
            if room and pulse:
                room.presence_stored(pulse.until)
            if room and (not pulse or pulse.version != room.table.version):
                await self.catch_up(table_id)

    async def beat(self) -> None:
        with suppress(Refusal):
            await self.exchange([table_id for table_id, room in self.rooms.items() if room.watchers])
        idle_since = time.monotonic() - self._limits.idle_seconds
        for table_id, room in list(self.rooms.items()):
            if not room.watchers and not room.lock.locked() and room.used < idle_since:
                del self.rooms[table_id]

    def _enter(self, table: Table) -> Room:
        return self.rooms.setdefault(table.id, Room(table, self._limits.long_gone_seconds))

    async def _refresh(self, room: Room) -> bool:
        """Whether there was anything new."""
        try:
            latest = await self._store.read(room.table.id, room.table)
        except Refusal as refusal:
            if refusal.code != "storage_failed":
                self._close(room.table.id, refusal)
            raise
        if latest is room.table:
            return False
        room.show(latest)
        return True

    def _close(self, table_id: str, reason: Refusal) -> None:
        if room := self.rooms.pop(table_id, None):
            room.close(reason)
