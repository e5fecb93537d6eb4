"""Jobs in a worker of their own, so that no click waits for them. The page starts and stops each worker."""

import asyncio
import pickle
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from itertools import count

from marcopolo.browser.messages import Page
from marcopolo.jobs.runner import Result, Worker, WorkerLost

# A job's seconds are meant for a server. A phone may need so many times as long.
SLOWNESS = 20

_numbers = count(1)


class Thinker:
    def __init__(self, page: Page, idle_seconds: float | None = None) -> None:
        """A worker that has had no job for `idle_seconds` gives its memory back."""
        self.is_hired = False
        self._page = page
        self._idle_seconds = idle_seconds
        self._idle: asyncio.TimerHandle | None = None
        self._number = next(_numbers)
        self._outcomes: asyncio.Queue[bytes] = asyncio.Queue()

    def wake(self) -> None:
        """Have the worker started before its first job."""
        self._page.tell("hire", self._number)

    def hear(self, number: int, outcome: bytes) -> None:
        if number == self._number:
            self._outcomes.put_nowait(outcome)

    @asynccontextmanager
    async def hire(self) -> AsyncIterator[Worker]:
        self.is_hired = True
        if self._idle:
            self._idle.cancel()
        try:
            yield self
        finally:
            self.is_hired = False
            if self._idle_seconds is not None:
                self._idle = asyncio.get_running_loop().call_later(self._idle_seconds, self.close)

    async def call(self, work: Callable[[], Result], seconds: float) -> Result:
        self._page.tell("think", self._number, pickle.dumps(work))
        try:
            succeeded, outcome = pickle.loads(await self._outcome(seconds * SLOWNESS))
        except BaseException:
            self.close()  # it may still be at work
            raise
        if not succeeded:
            raise outcome
        result: Result = outcome
        return result

    def close(self) -> None:
        self._page.tell("dismiss", self._number)
        self._number, self._outcomes = next(_numbers), asyncio.Queue()

    async def _outcome(self, seconds: float) -> bytes:
        # Counted a second at a time, since a phone stops the whole page for as long as it is out of sight.
        waiting = asyncio.ensure_future(self._outcomes.get())
        try:
            while not waiting.done():
                if (seconds := seconds - 1) < 0:
                    raise WorkerLost("it did not answer in time")
                await asyncio.wait([waiting], timeout=1)
            return waiting.result()
        finally:
            waiting.cancel()


class FirstFree:
    """Runs one job at a time, on the first thinker that is free.

    Each thinker is a whole Python. Play and study share them, so a second starts only when both have work.
    """

    size = 1
    restart_seconds: float = 4

    def __init__(self, thinkers: Sequence[Thinker]) -> None:
        self._thinkers = thinkers

    def hire(self) -> AbstractAsyncContextManager[Worker]:
        return next(thinker for thinker in self._thinkers if not thinker.is_hired).hire()

    def close(self) -> None:
        for thinker in self._thinkers:
            thinker.close()
