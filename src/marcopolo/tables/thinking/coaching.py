"""Hints, analyses and reviews, worked out in other processes, within what a client may ask for."""

import logging
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

from marcopolo import View
from marcopolo.answers.coach import Analysed, Hint, ReviewProgress
from marcopolo.answers.comparisons import Comparison
from marcopolo.tables.limits import Allowance, Client, Limits
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.storage.store import Store
from marcopolo.tables.thinking import jobs
from marcopolo.tables.thinking.priorities import Priority
from marcopolo.tables.thinking.reviewing import GIVE_UP_S, Reviewing
from marcopolo.tables.thinking.workers import Workers

Result = TypeVar("Result")
log = logging.getLogger(__name__)

JOBS_A_CLIENT = 16
SAMPLED_POSITIONS = 32


class Coaching:
    def __init__(self, workers: Workers, store: Store, thinking: Allowance, limits: Limits) -> None:
        self._workers = workers
        self._reviewing = Reviewing(Workers(thinking), store)  # apart, so that no bot waits for a review
        self._thinking = thinking
        self._limits = limits
        self._jobs: Counter[str] = Counter()
        self._samples: OrderedDict[str, bytes] = OrderedDict()  # by record

    async def hint(self, view: View, client: Client, *, with_plans: bool) -> Hint:
        priority = Priority.DETAIL if with_plans else Priority.PERSON
        return await self._work(client, priority, self._limits.bot_seconds, jobs.hint, view, with_plans)

    async def tutor(
        self, view: View, moves: tuple[str, ...], samples: bytes | None, client: Client
    ) -> tuple[jobs.Fault | None, bytes]:
        """For a caller that was admitted. Thinking ahead gives way to what a person waits for."""
        priority = Priority.PERSON if moves else Priority.DETAIL
        return await self._run(client, priority, self._limits.bot_seconds, jobs.tutor, view, moves, samples)

    async def bot_play(self, name: str, view: View, seed: int, client: Client) -> list[str]:
        return await self._work(
            client, Priority.DETAIL, self._limits.bot_seconds, jobs.bot_play, name, view, seed
        )

    async def answer(self, client: Client, job: Callable[..., Result], *arguments: object) -> Result:
        """Any other short piece of thinking that a person waits for."""
        return await self._work(client, Priority.DETAIL, GIVE_UP_S, job, *arguments)

    async def analyse(self, record: str, question: jobs.Question, client: Client) -> Analysed:
        return await self._study(record, client, jobs.analyse, question)

    async def compare(
        self, record: str, question: jobs.Question, ranks: tuple[int, int], client: Client
    ) -> Comparison | None:
        """None if there are fewer turns."""
        return await self._study(record, client, jobs.compare, question, ranks)

    async def review(self, record: str, client: Client, known: int = 0) -> ReviewProgress:
        """Start the record's review unless that is done, and say how far it is."""
        progress = await self._reviewing.progress(record, known, client, lambda: self.admit(client))
        if progress is None:
            raise _failed()
        return progress

    async def close(self) -> None:
        await self._reviewing.close()

    async def _study(
        self,
        record: str,
        client: Client,
        job: Callable[..., tuple[Result, bytes]],
        question: jobs.Question,
        *more: object,
    ) -> Result:
        """With the samples that were taken of this record's last position before."""
        answer, self._samples[record] = await self._work(
            client, Priority.STUDY, GIVE_UP_S, job, question, self._samples.get(record), *more
        )
        self._samples.move_to_end(record)
        if len(self._samples) > SAMPLED_POSITIONS:
            self._samples.popitem(last=False)
        return answer

    async def _work(
        self,
        client: Client,
        priority: Priority,
        seconds: float,
        job: Callable[..., Result],
        *arguments: object,
    ) -> Result:
        with self.admit(client):
            return await self._run(client, priority, seconds, job, *arguments)

    async def _run(
        self,
        client: Client,
        priority: Priority,
        seconds: float,
        job: Callable[..., Result],
        *arguments: object,
    ) -> Result:
        try:
            async with self._workers.hire(client, priority=priority) as child:
                return await self._workers.call(child, seconds, job, *arguments)
        except Exception as error:
            log.error("The coach failed: %r", error)
        raise _failed()

    def admit(self, client: Client) -> AbstractContextManager[None]:
        """Refuses at once, or counts one more job until the context is left."""
        self._thinking.check(client)
        if self._jobs[client.address] >= JOBS_A_CLIENT:
            message = f"at most {JOBS_A_CLIENT} hints and reviews at a time"
            raise Refusal("too_much_thinking", message, retry_after=5)
        self._jobs[client.address] += 1
        return self._until_done(client)

    @contextmanager
    def _until_done(self, client: Client) -> Iterator[None]:
        try:
            yield
        finally:
            self._jobs -= Counter([client.address])


def _failed() -> Refusal:
    return Refusal("coach_failed", "the coach could not work this out: try again")
