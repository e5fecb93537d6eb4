"""Hints and analyses, and any other piece of thinking that a request waits for."""

import logging
from collections.abc import Callable
from functools import partial

from cachetools import LRUCache

from marcopolo import View
from marcopolo.answers.coach import Analysed, Hint
from marcopolo.answers.comparisons import Comparison
from marcopolo.coaching import work
from marcopolo.hosting.clients import Client
from marcopolo.hosting.refusal import Refusal
from marcopolo.jobs.queue import Priority
from marcopolo.jobs.runner import Result
from marcopolo.jobs.scheduler import Job, Scheduler
from marcopolo.tables.bot_play import bot_play

log = logging.getLogger(__name__)

STUDY_S = 90  # for one job
SAMPLED_POSITIONS = 32


class Advice:
    def __init__(self, scheduler: Scheduler, bot_seconds: float) -> None:
        self._scheduler = scheduler
        self._bot_seconds = bot_seconds
        self._samples: LRUCache[str, bytes] = LRUCache(SAMPLED_POSITIONS)  # of a record's last position

    async def hint(self, view: View, client: Client, *, with_plans: bool) -> Hint:
        priority = Priority.DETAIL if with_plans else Priority.PERSON
        return await self._ask(partial(work.hint, view, with_plans), client, priority, self._bot_seconds)

    async def bot_play(self, name: str, view: View, seed: int, client: Client) -> list[str]:
        return await self._ask(
            partial(bot_play, name, view, seed), client, Priority.ANSWER, self._bot_seconds
        )

    async def answer(self, question: Callable[[], Result], client: Client) -> Result:
        """Any other short piece of study."""
        return await self._ask(question, client, Priority.ANSWER, STUDY_S)

    async def study(self, question: Callable[[], Result], client: Client) -> Result:
        """A longer one, which gives way to play."""
        return await self._ask(question, client, Priority.STUDY, STUDY_S)

    async def analyse(self, record: str, inquiry: work.Inquiry, client: Client) -> Analysed:
        question = partial(work.analyse, inquiry, self._samples.get(record))
        answer, self._samples[record] = await self._ask(question, client, Priority.STUDY, STUDY_S)
        return answer

    async def compare(
        self, record: str, inquiry: work.Inquiry, ranks: tuple[int, int], client: Client
    ) -> Comparison | None:
        """None if there are fewer turns."""
        question = partial(work.compare, inquiry, self._samples.get(record), ranks)
        answer, self._samples[record] = await self._ask(question, client, Priority.STUDY, STUDY_S)
        return answer

    async def _ask(
        self, question: Callable[[], Result], client: Client, priority: Priority, seconds: float
    ) -> Result:
        with self._scheduler.admit(client, priority):
            return await answered(self._scheduler, Job(question, client, priority, seconds))


async def answered(scheduler: Scheduler, job: Job[Result]) -> Result:
    try:
        return await scheduler.run(job)
    except Exception as error:
        log.error("The coach failed: %r", error)
    raise coach_failed()


def coach_failed() -> Refusal:
    return Refusal("coach_failed", "the coach could not work this out: try again")
