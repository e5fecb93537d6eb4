"""Work on the database from the event loop. It ends in time, whatever has become of the database."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

import sqlalchemy as sa

from marcopolo.tables.refusal import Refusal
from marcopolo.tables.storage.database import Database, DatabaseError, cause_of
from marcopolo.tables.storage.deadline import Deadline

Result = TypeVar("Result")
log = logging.getLogger(__name__)

RETRY_S = 0.05
COMPLAIN_S = 10


class _Locked(Exception):
    """Another connection holds a lock that the work needs. Nothing was changed."""


class Transactions:
    def __init__(self, database: Database, seconds: float) -> None:
        self.database = database
        self._seconds = seconds
        self._threads = ThreadPoolExecutor(database.threads, "store")
        self._waits: set[asyncio.Timeout] = set()
        self._retrying = asyncio.Lock()
        self._complained = 0.0

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self.database.engine.dispose()

    async def run(self, work: Callable[[sa.Connection], Result]) -> Result:
        """In a transaction of its own, on a thread. It fails as a `storage_failed`.

        Work that meets a lock is rolled back and run again, so it must have no other effect.
        """
        async with self.in_time():
            with suppress(_Locked):
                return await self._attempt(work)
        # It waits here and not on a thread, which reads need. However many wait, one at a time tries.
        async with self.in_time("is locked by another program"), self._retrying:
            while True:
                with suppress(_Locked):
                    return await self._attempt(work)
                await asyncio.sleep(RETRY_S)

    @asynccontextmanager
    async def in_time(self, fault: str = "does not answer") -> AsyncIterator[None]:
        """Around any wait that depends on the database."""
        wait = asyncio.timeout(self._seconds)
        self._waits.add(wait)
        try:
            async with wait:
                yield
        except TimeoutError:
            raise self._failure(f"it {fault}", f"the server's database {fault}") from None
        finally:
            self._waits.remove(wait)

    def hurry(self, seconds: float) -> None:
        """No wait, begun or to come, takes longer than this from now on."""
        self._seconds = min(self._seconds, seconds)
        latest = asyncio.get_running_loop().time() + seconds
        for wait in self._waits:
            if not wait.expired():
                wait.reschedule(min(wait.when() or latest, latest))

    async def _attempt(self, work: Callable[[sa.Connection], Result]) -> Result:
        deadline = Deadline(math.inf)

        def transaction() -> Result:
            self.database.check()
            with deadline.applied(), self.database.engine.begin() as db:
                result = work(db)
                if deadline.has_passed:  # the caller has been told that nothing was changed
                    raise DatabaseError("it answered too late")
                return result

        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, transaction)
        except (sa.exc.SQLAlchemyError, DatabaseError) as error:
            if isinstance(error, sa.exc.DBAPIError) and self.database.is_lock(error.orig):
                raise _Locked from None
            message = "the server cannot use its database, perhaps for a full disk"
            raise self._failure(cause_of(error), message) from None
        finally:
            deadline.expire()

    def _failure(self, cause: str, message: str) -> Refusal:
        if time.monotonic() > self._complained:
            self._complained = time.monotonic() + COMPLAIN_S
            log.error("The database failed: %s", cause)
        return Refusal("storage_failed", f"{message}: try again later")
