"""SQLite in the worker's memory, with each commit copied to the browser's storage before it is told."""

import asyncio
from pathlib import Path
from typing import Protocol

from marcopolo.database.base import DatabaseError
from marcopolo.database.sqlite import Sqlite

# SQLite's header counts the commits that have changed the file.
HEADER_BYTES = 100


class Keeper(Protocol):
    async def keep(self) -> bool:
        """Store the file as it is at the call, whole or not at all. False if the browser would not."""

    def restore(self) -> None:
        """Put the file back as it was last stored."""


class OneFile(Sqlite):
    """With no write-ahead log, the file alone holds all that is committed."""

    threads = 0

    def _use_wal(self) -> None:
        pass


class KeptDatabase(OneFile):
    def __init__(self, path: Path, keeper: Keeper) -> None:
        super().__init__(path)
        self._keeper = keeper
        self._kept = self._header()
        self._keeping = asyncio.Lock()
        self._restorations = 0

    def is_nearly_full(self) -> bool:
        return False  # the file is in memory, and only a write tells what the browser will still store

    async def flush(self) -> None:
        # It goes on though the request is given up, or what is stored would no longer be known.
        if self._keeping.locked() or self._header() != self._kept:
            is_kept = await asyncio.shield(self._keep(self._restorations))
            if not is_kept:
                raise DatabaseError("the browser's storage is full, or refuses to store")

    async def _keep(self, restorations: int) -> bool:
        async with self._keeping:
            if restorations != self._restorations:  # the commit went with one that could not be stored
                return False
            if (header := self._header()) != self._kept:
                if not await self._keeper.keep():
                    self.close()
                    self._keeper.restore()
                    self._restorations += 1
                    return False
                self._kept = header
            return True

    def _header(self) -> bytes:
        with self._path.open("rb", buffering=0) as file:
            return file.read(HEADER_BYTES)
