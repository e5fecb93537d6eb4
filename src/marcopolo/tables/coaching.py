"""Hints and reviews, worked out in other processes."""

import asyncio
import logging
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from marcopolo import View
from marcopolo.answers.coach import Hint, ReviewProgress
from marcopolo.tables import jobs
from marcopolo.tables.limits import Allowance, Client, Limits
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.tokens import digest
from marcopolo.tables.workers import Workers

log = logging.getLogger(__name__)

JOBS_A_CLIENT = 16
REVIEWS_KEPT = 32
# A review stops when nobody has asked for it, or it has got no further, for so long.
GIVE_UP_S = 90
REPORT_S = 0.2


@dataclass
class _Review:
    progress: ReviewProgress = field(default_factory=lambda: ReviewProgress(done=0, total=0, review=None))
    asked: float = 0
    task: asyncio.Task[None] = field(init=False)


class Coaching:
    def __init__(self, workers: Workers, thinking: Allowance, limits: Limits) -> None:
        self._workers = workers
        self._reviewers = Workers(thinking)  # apart, so that no bot waits for a review
        self._thinking = thinking
        self._limits = limits
        self._jobs: Counter[str] = Counter()
        self._reviews: OrderedDict[str, _Review] = OrderedDict()

    async def hint(self, view: View, client: Client) -> Hint:
        self._check(client)
        with self._job(client):
            async with self._workers.hire(client) as child:
                return await self._workers.call(child, self._limits.bot_seconds, jobs.hint, view)
        raise _failed()

    async def review(self, record: str, client: Client) -> ReviewProgress:
        """Start the record's review unless that is done, and say how far it is."""
        key = digest(record)
        if key not in self._reviews:
            self._check(client)
            self._reviews[key] = started = _Review(asked=time.monotonic())
            started.task = asyncio.create_task(self._work_out(started, record, client))
            self._forget_old()
        review = self._reviews[key]
        review.asked = time.monotonic()
        self._reviews.move_to_end(key)
        if review.task.done() and not review.progress["review"]:
            del self._reviews[key]
            raise _failed()
        return review.progress

    async def close(self) -> None:
        tasks = [review.task for review in self._reviews.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._reviewers.close()

    async def _work_out(self, review: _Review, record: str, client: Client) -> None:
        call = self._reviewers.call
        with self._job(client):
            async with self._reviewers.hire(client, reuse=False) as child:
                await call(child, GIVE_UP_S, jobs.start_review, record)
                advanced = time.monotonic()
                while not review.progress["review"]:
                    if time.monotonic() > review.asked + GIVE_UP_S:
                        del self._reviews[digest(record)]
                        return
                    progress = await call(child, GIVE_UP_S, jobs.review_progress, REPORT_S)
                    if progress != review.progress:
                        review.progress, advanced = progress, time.monotonic()
                    elif time.monotonic() > advanced + GIVE_UP_S:
                        raise TimeoutError("the review makes no progress")

    def _check(self, client: Client) -> None:
        self._thinking.check(client)
        if self._jobs[client.address] >= JOBS_A_CLIENT:
            message = f"at most {JOBS_A_CLIENT} hints and reviews at a time"
            raise Refusal("too_much_thinking", message, retry_after=5)

    @contextmanager
    def _job(self, client: Client) -> Iterator[None]:
        """Counts towards the client's jobs. A failure is logged, and goes no further."""
        self._jobs[client.address] += 1
        try:
            yield
        except Exception as error:
            log.error("The coach failed: %r", error)
        finally:
            self._jobs -= Counter([client.address])

    def _forget_old(self) -> None:
        finished = [key for key, review in self._reviews.items() if review.task.done()]
        for key in finished[:-REVIEWS_KEPT]:
            del self._reviews[key]


def _failed() -> Refusal:
    return Refusal("coach_failed", "the coach could not work this out: try again")
