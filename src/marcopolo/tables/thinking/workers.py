"""The server's use of the worker pool, so that it never has to think, and can give up on what hangs."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar

from marcopolo.tables.limits import Allowance, Client
from marcopolo.tables.thinking.jobs import step_aside
from marcopolo.tables.thinking.priorities import Priority, WorkQueue
from marcopolo.workers.child import Child
from marcopolo.workers.pool import Pool, core_count

Result = TypeVar("Result")

MOST_WORKERS = 8
START_S = 60


class Workers:
    """Clients take turns, and pay for the time from their allowance."""

    def __init__(self, thinking: Allowance) -> None:
        self._pool = Pool(min(max(core_count() - 1, 2), MOST_WORKERS))
        self._thinking = thinking
        self._queue = WorkQueue(self._pool.size)
        self._threads = ThreadPoolExecutor(self._pool.size, "worker")

    @asynccontextmanager
    async def hire(
        self,
        client: Client,
        *,
        reuse: bool = True,
        priority: Priority | Callable[[], Priority] = Priority.PERSON,
    ) -> AsyncIterator[Child]:
        """A `priority` that is a function may change during the wait."""
        priority_now = priority if callable(priority) else lambda: priority
        async with self._queue.turn(client.address, priority_now):
            payer = client.bots if priority_now() >= Priority.WATCHED else client
            loan = self._pool.borrow()
            try:
                child = await asyncio.wrap_future(loan)
                async with self._employ(child, payer):
                    yield child
                if not reuse:
                    child.close()
            finally:
                self._pool.give_back(loan)

    def reconsider(self) -> None:
        """A priority may have risen."""
        self._queue.reconsider()

    async def call(
        self, child: Child, timeout: float, job: Callable[..., Result], *arguments: object
    ) -> Result:
        call = partial(child.call, job, *arguments, timeout=timeout)
        return await asyncio.get_running_loop().run_in_executor(self._threads, call)

    def close(self) -> None:
        self._pool.close()
        self._threads.shutdown()

    @asynccontextmanager
    async def _employ(self, child: Child, client: Client) -> AsyncIterator[None]:
        try:
            if child.is_new:
                await self.call(child, START_S, step_aside)
            start = time.monotonic()
            try:
                yield
            finally:
                self._thinking.spend(client, time.monotonic() - start)
        except BaseException:
            child.close()  # it may still be at work
            raise
