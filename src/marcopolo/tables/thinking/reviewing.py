"""Reviews, each worked out once: a stretch of the game at a time, on several workers."""

import asyncio
import logging
import time
import zlib
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from functools import cache
from importlib import metadata, resources
from itertools import count, takewhile
from typing import TypeVar

from marcopolo import COMPILED
from marcopolo.answers.coach import Review, ReviewedTurn, ReviewProgress
from marcopolo.tables.limits import Client
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.storage.reviews import keep_review, stored_review
from marcopolo.tables.storage.store import Store
from marcopolo.tables.thinking import jobs
from marcopolo.tables.thinking.workers import MOST_WORKERS, Workers
from marcopolo.tables.tokens import digest

Result = TypeVar("Result")
log = logging.getLogger(__name__)

IN_MEMORY = 32
# A review pauses when nobody has asked for it for so long, and fails when one stretch takes as long.
GIVE_UP_S = 90


@dataclass
class _Work:
    findings: dict[int, tuple[ReviewedTurn | None, bytes]] = field(default_factory=dict)  # by stretch
    turns: int = 0
    review: Review | None = None
    has_failed: bool = False
    asked: float = 0
    task: asyncio.Task[None] | None = None

    @property
    def is_running(self) -> bool:
        return bool(self.task and not self.task.done())

    def progress(self, known: int) -> ReviewProgress:
        if self.review:
            total = len(self.review["turns"])
            return {"done": total, "total": total, "turns": [], "review": self.review}
        in_order = (self.findings[index][0] for index in takewhile(self.findings.__contains__, count()))
        turns = [turn for turn in in_order if turn]
        return {"done": len(turns), "total": self.turns, "turns": turns[known:], "review": None}


class Reviewing:
    def __init__(self, workers: Workers, store: Store) -> None:
        self._workers = workers
        self._store = store
        self._works: OrderedDict[str, _Work] = OrderedDict()

    async def progress(
        self, record: str, known: int, client: Client, admit: Callable[[], AbstractContextManager[object]]
    ) -> ReviewProgress | None:
        """None if it has failed. `admit` may refuse new work, or gives a context to do it in."""
        key = digest(edition() + record)
        stored = None if key in self._works else await stored_review(self._store, key)
        work = self._works.setdefault(key, _Work(review=stored))
        work.asked = time.monotonic()
        self._works.move_to_end(key)
        for idle in [key for key, each in self._works.items() if not each.is_running][:-IN_MEMORY]:
            del self._works[idle]
        if work.has_failed:
            work.has_failed = False
            return None
        if not work.review and not work.is_running:
            work.task = asyncio.create_task(self._work_out(work, key, record, client, admit()))
        return work.progress(known)

    async def close(self) -> None:
        tasks = [work.task for work in self._works.values() if work.task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._workers.close()

    async def _work_out(
        self, work: _Work, key: str, record: str, client: Client, admission: AbstractContextManager[object]
    ) -> None:
        async def judge(indexes: Iterator[int]) -> None:
            for index in takewhile(lambda _: time.monotonic() < work.asked + GIVE_UP_S, indexes):
                work.findings[index] = await self._call(client, jobs.judge_stretch, record, index)

        with admission:
            try:
                stretches, work.turns = await self._call(client, jobs.measure_review, record)
                to_do = (index for index in range(stretches) if index not in work.findings)
                async with asyncio.TaskGroup() as group:
                    for _ in range(MOST_WORKERS):
                        group.create_task(judge(to_do))
                if len(work.findings) < stretches:
                    return
                findings = [work.findings[index][1] for index in range(stretches)]
                review = await self._call(client, jobs.conclude_review, record, findings)
            except Exception as error:
                log.error("The coach failed: %r", error)
                work.has_failed = True
                return
        with suppress(Refusal):  # the store has said why, and memory still has the review
            await keep_review(self._store, key, review)
        work.review, work.findings = review, {}

    async def _call(self, client: Client, job: Callable[..., Result], *arguments: object) -> Result:
        async with self._workers.hire(client) as child:
            return await self._workers.call(child, GIVE_UP_S, job, *arguments)


@cache
def edition() -> str:
    """Another release, or other weights, would review otherwise."""
    weights = resources.files("marcopolo.bots").joinpath("master.npz").read_bytes()
    return f"{metadata.version('marcopolo')} {COMPILED} {zlib.crc32(weights)}\n"
