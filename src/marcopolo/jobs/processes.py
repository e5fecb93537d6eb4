"""Jobs in child processes, so that the server never has to think, and can give up on what hangs."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import NamedTuple

from marcopolo.jobs.runner import Result, Worker, WorkerLost
from marcopolo.workers.child import Child, ChildDied, ChildStalled, step_aside
from marcopolo.workers.pool import Pool, core_count

MOST_WORKERS = 8
START_S = 60


class _Process(NamedTuple):
    child: Child
    threads: ThreadPoolExecutor

    async def call(self, work: Callable[[], Result], seconds: float) -> Result:
        call = partial(self.child.call, work, timeout=seconds)
        try:
            return await asyncio.get_running_loop().run_in_executor(self.threads, call)
        except (ChildDied, ChildStalled) as loss:
            raise WorkerLost(loss) from None


class Processes:
    restart_seconds: float = 1

    def __init__(self, niceness: int) -> None:
        self._pool = Pool(min(max(core_count() - 1, 2), MOST_WORKERS))
        self.size = self._pool.size
        self._niceness = niceness
        self._threads = ThreadPoolExecutor(self.size, "worker")

    @asynccontextmanager
    async def hire(self) -> AsyncIterator[Worker]:
        loan = self._pool.borrow()
        try:
            worker = _Process(await asyncio.wrap_future(loan), self._threads)
            try:
                if worker.child.is_new:  # people's moves come before thinking
                    await worker.call(partial(step_aside, self._niceness), START_S)
                yield worker
            except BaseException:
                worker.child.close()  # it may still be at work
                raise
        finally:
            self._pool.give_back(loan)

    def close(self) -> None:
        self._pool.close()
        self._threads.shutdown()
