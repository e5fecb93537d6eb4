"""Work on the database from the event loop. It ends in time, whatever has become of the database."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple, TypeVar

import sqlalchemy as sa

from marcopolo.database.base import Database, DatabaseError, cause_of
from marcopolo.database.deadline import Deadline
from marcopolo.database.schema import identity
from marcopolo.hosting.refusal import Refusal

Result = TypeVar("Result")
log = logging.getLogger(__name__)

RETRY_S = 0.05
COMPLAIN_S = 10


class Identity(NamedTuple):
    name: str
    secret: str


class _Locked(Exception):
    """Another connection holds a lock that the work needs. Nothing was changed."""


class Transactions:
    def __init__(self, database: Database, seconds: float) -> None:
        self.database = database
        self._seconds = seconds
        self._threads = ThreadPoolExecutor(database.threads, "database") if database.threads else None
        self._identity: Identity | None = None
        self._waits: set[asyncio.Timeout] = set()
        self._retrying = asyncio.Lock()
        self._complained = 0.0

    def close(self) -> None:
        if self._threads:
            self._threads.shutdown(cancel_futures=True)
        self.database.close()

    async def identity(self) -> Identity:
        if not self._identity:
            self._identity = Identity(*await self.run(lambda db: db.execute(sa.select(identity)).one()))
        return self._identity

    async def run(self, work: Callable[[sa.Connection], Result]) -> Result:
        """In a transaction of its own, which is committed and flushed. It fails as a `storage_failed`.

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
            with deadline.applied(), self.database.transaction() as db:
                result = work(db)
                if deadline.has_passed:  # the caller has been told that nothing was changed
                    raise DatabaseError("it answered too late")
                return result

        try:
            loop = asyncio.get_running_loop()
            result = (
                await loop.run_in_executor(self._threads, transaction) if self._threads else transaction()
            )
            await self.database.flush()
            return result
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
