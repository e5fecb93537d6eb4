"""Hints and reviews, worked out in other processes, within what a client may ask for."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from marcopolo import View
from marcopolo.answers.coach import Hint, ReviewProgress
from marcopolo.tables import jobs
from marcopolo.tables.limits import Allowance, Client, Limits
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.reviewing import Reviewing
from marcopolo.tables.storage.store import Store
from marcopolo.tables.workers import Workers

log = logging.getLogger(__name__)

JOBS_A_CLIENT = 16


class Coaching:
    def __init__(self, workers: Workers, store: Store, thinking: Allowance, limits: Limits) -> None:
        self._workers = workers
        self._reviewing = Reviewing(Workers(thinking), store)  # apart, so that no bot waits for a review
        self._thinking = thinking
        self._limits = limits
        self._jobs: Counter[str] = Counter()

    async def hint(self, view: View, client: Client, *, with_plans: bool) -> Hint:
        with self._admit(client):
            try:
                # Bots and first answers go before plans.
                async with self._workers.hire(client, priority=int(with_plans)) as child:
                    return await self._workers.call(
                        child, self._limits.bot_seconds, jobs.hint, view, with_plans
                    )
            except Exception as error:
                log.error("The coach failed: %r", error)
        raise _failed()

    async def review(self, record: str, client: Client, known: int = 0) -> ReviewProgress:
        """Start the record's review unless that is done, and say how far it is."""
        progress = await self._reviewing.progress(record, known, client, lambda: self._admit(client))
        if progress is None:
            raise _failed()
        return progress

    async def close(self) -> None:
        await self._reviewing.close()

    def _admit(self, client: Client) -> AbstractContextManager[None]:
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
