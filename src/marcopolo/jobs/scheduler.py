"""Runs jobs by priority, with owners in turn. Study has workers of its own, so it never delays play."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Generic

from marcopolo.hosting.background import Background
from marcopolo.hosting.clients import Client
from marcopolo.hosting.limits import Payer
from marcopolo.hosting.refusal import Refusal
from marcopolo.jobs.queue import Priority, WorkQueue
from marcopolo.jobs.runner import Result, Runner

REQUESTS_AN_OWNER = 16
PREPARE_S = 120


@dataclass(frozen=True)
class Job(Generic[Result]):
    work: Callable[[], Result]
    owner: Client
    priority: Priority | Callable[[], Priority]  # a function is asked again for as long as the job waits
    seconds: float  # after so long, the worker is given up on
    prepare: Callable[[], object] | None = None  # runs first on the same worker, outside those seconds

    def priority_now(self) -> Priority:
        return self.priority() if callable(self.priority) else self.priority


def payer(owner: Client, priority: Priority) -> Client:
    if priority >= Priority.WATCHED:
        return owner.unattended
    return owner.studying if priority.is_study else owner


class Scheduler:
    def __init__(self, play: Runner, study: Runner) -> None:
        """If both are the same runner, priorities alone decide."""
        self._play, self._study = play, study
        self._queues = {runner: WorkQueue(runner.size) for runner in (play, study)}
        self._admitted: Counter[Payer] = Counter()
        self._running = Background()

    def workers_for(self, priority: Priority) -> int:
        return self._runner(priority).size

    def admit(self, owner: Client, priority: Priority) -> AbstractContextManager[None]:
        """Around the jobs of one request. It refuses at once, or counts the request until it is left."""
        paying = payer(owner, priority)
        paying.check_thinking()
        if self._admitted[paying.payer] >= REQUESTS_AN_OWNER:
            message = f"at most {REQUESTS_AN_OWNER} questions to the coach at a time"
            raise Refusal("too_much_thinking", message, retry_after=5)
        self._admitted[paying.payer] += 1
        return self._until_left(paying.payer)

    async def run(self, job: Job[Result]) -> Result:
        """Return or raise what its work does, or raise WorkerLost. Cancelling this call cancels the job."""
        loop, runner = asyncio.get_running_loop(), self._runner(job.priority_now())
        outcome: asyncio.Future[Result] = loop.create_future()
        started = asyncio.Event()
        self._running.start(outcome, self._work(job, runner, started, outcome))
        try:
            return await outcome
        except asyncio.CancelledError:
            # A job that is nearly done costs less than a new worker.
            loop.call_later(runner.restart_seconds if started.is_set() else 0, self._running.stop, outcome)
            raise

    def reconsider(self) -> None:
        """A priority may have risen."""
        for queue in self._queues.values():
            queue.reconsider()

    async def close(self) -> None:
        await self._running.close()
        for runner in self._queues:
            runner.close()

    def _runner(self, priority: Priority) -> Runner:
        return self._study if priority.is_study else self._play

    async def _work(
        self, job: Job[Result], runner: Runner, started: asyncio.Event, outcome: asyncio.Future[Result]
    ) -> None:
        try:
            async with self._queues[runner].turn(job.owner.address, job.priority_now, job.owner.player):
                started.set()
                async with runner.hire() as worker:
                    paying, start = payer(job.owner, job.priority_now()), time.monotonic()
                    try:
                        if job.prepare:
                            await worker.call(job.prepare, PREPARE_S)
                        result = await worker.call(job.work, job.seconds)
                    finally:
                        paying.pay_thinking(time.monotonic() - start)
            if not outcome.done():
                outcome.set_result(result)
        except Exception as error:
            if not outcome.done():
                outcome.set_exception(error)
        finally:
            outcome.cancel()

    @contextmanager
    def _until_left(self, paying: Payer) -> Iterator[None]:
        try:
            yield
        finally:
            self._admitted -= Counter([paying])
