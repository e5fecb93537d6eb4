"""Processes that think, so that the server never has to, and can give up on one that hangs."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from marcopolo._child import Child
from marcopolo.tables.limits import Allowance, Client
from marcopolo.tables.thoughts import step_aside

Result = TypeVar("Result")

MOST_WORKERS = 8
START_S = 60


class Workers:
    """Started as they are needed. Clients take turns, and pay for the time from their allowance."""

    def __init__(self, thinking: Allowance) -> None:
        self._count = min(max((os.cpu_count() or 1) - 1, 2), MOST_WORKERS)
        self._thinking = thinking
        self._free = asyncio.Semaphore(self._count)
        self._queues: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._threads = ThreadPoolExecutor(self._count, "worker")
        self._children: set[Child] = set()
        self._idle: list[Child] = []

    @asynccontextmanager
    async def hire(self, client: Client, *, reuse: bool = True) -> AsyncIterator[Child]:
        # However much a client asks for, only a few of its jobs are ever ahead of another's.
        queue = self._queues.setdefault(client.address, asyncio.Semaphore(self._count))
        async with queue, self._free:
            child = await self._child()
            start, done = time.monotonic(), False
            try:
                yield child
                done = True
            finally:
                self._thinking.spend(client, time.monotonic() - start)
                if done and reuse:
                    self._idle.append(child)
                else:
                    self._dismiss(child)

    async def call(
        self, child: Child, timeout: float, job: Callable[..., Result], *arguments: object
    ) -> Result:
        call = partial(child.call, job, *arguments, timeout=timeout)
        return await asyncio.get_running_loop().run_in_executor(self._threads, call)

    def close(self) -> None:
        for child in list(self._children):
            self._dismiss(child)
        self._threads.shutdown()

    async def _child(self) -> Child:
        while self._idle:
            child = self._idle.pop()
            if child.is_alive:
                return child
            self._dismiss(child)
        child = Child()
        self._children.add(child)
        try:
            await self.call(child, START_S, step_aside)
        except BaseException:
            self._dismiss(child)
            raise
        return child

    def _dismiss(self, child: Child) -> None:
        self._children.discard(child)
        child.close()
