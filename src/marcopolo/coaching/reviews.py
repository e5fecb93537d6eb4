"""The one way in which a server reviews a game: a part at a time, and each part once.

A review that somebody has opened needs every part. A player's progress needs only their own decisions.
"""

import asyncio
import logging
import time
import zlib
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, partial
from importlib import metadata, resources
from itertools import takewhile
from typing import Any, cast
from weakref import WeakValueDictionary

import sqlalchemy as sa
from cachetools import LRUCache

from marcopolo import COMPILED
from marcopolo.answers.coach import Review, ReviewedTurn, ReviewProgress
from marcopolo.coaching import queries, work
from marcopolo.coaching.advice import STUDY_S, coach_failed
from marcopolo.coaching.work import Decision, ReviewPart
from marcopolo.database.transactions import Transactions
from marcopolo.hosting.background import Background
from marcopolo.hosting.clients import Client
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import digest, new_id
from marcopolo.improving.reports import Judged
from marcopolo.jobs.queue import Priority
from marcopolo.jobs.runner import Result, WorkerLost
from marcopolo.jobs.scheduler import Job, Scheduler

log = logging.getLogger(__name__)

IN_MEMORY = 32
UNASKED_S = 20  # a review pauses when nobody has asked for it for so long
CLAIM_S = 12  # so long after a process was killed, another takes its review up
SAVE_EVERY_S = 3
ATTEMPTS = 3  # a part that outlives so many workers is what kills them


@dataclass
class _Draft:
    """What is known of one game's review."""

    record: str
    key: str
    parts: list[ReviewPart] = field(default_factory=list)
    findings: dict[int, tuple[Decision | None, str]] = field(default_factory=dict)  # by part
    review: Review | None = None
    claims: int = 0
    asked: float = 0
    has_failed: bool = False

    def take_up(self, stored: dict[str, Any]) -> None:
        if "turns" in stored:
            self.review = cast(Review, stored)
        self.findings |= {int(index): found for index, found in stored.get("findings", {}).items()}

    def decision(self, index: int) -> Decision:
        reviewed: list[Decision | None] = [decision for decision, _ in self.findings.values()]
        reviewed += [*self.review["turns"], *self.review["openings"]] if self.review else []
        return next(each for each in reviewed if each and each["move"] == self.parts[index].moves.start + 1)

    def progress(self, known: int) -> ReviewProgress:
        if self.review:
            total = len(self.review["turns"])
            return {"done": total, "total": total, "turns": [], "review": self.review}
        are_turns = [index for index, part in enumerate(self.parts) if part.kind == "turn"]
        judged = takewhile(self.findings.__contains__, are_turns)
        turns = [cast(ReviewedTurn, self.findings[index][0]) for index in judged]
        return {"done": len(turns), "total": len(are_turns), "turns": turns[known:], "review": None}


class Reviews:
    def __init__(self, transactions: Transactions, scheduler: Scheduler) -> None:
        self._run = transactions.run
        self._scheduler = scheduler
        self._process = new_id()
        self._drafts: WeakValueDictionary[str, _Draft] = WeakValueDictionary()  # all that are in use
        self._recent: LRUCache[str, _Draft] = LRUCache(IN_MEMORY)
        self._finishing = Background()

    async def progress(self, record: str, client: Client, known: int = 0) -> ReviewProgress:
        """Start the record's review unless that is done, and say how far it is."""
        draft = await self._draft(record)
        draft.asked = time.monotonic()
        if draft.has_failed:
            draft.has_failed = False
            raise coach_failed()
        if not draft.review and draft.key not in self._finishing:
            admission = self._scheduler.admit(client, Priority.STUDY)
            self._finishing.start(draft.key, self._finish(draft, client, admission))
        return draft.progress(known)

    async def outline(self, record: str, client: Client) -> list[ReviewPart]:
        return await self._outline(await self._draft(record), client, Priority.BACKGROUND)

    async def decisions(self, record: str, indexes: Sequence[int], client: Client) -> list[Judged]:
        """Those parts of the `outline`, judged behind all other work."""
        draft, behind = await self._draft(record), Priority.BACKGROUND
        await self._outline(draft, client, behind)
        if indexes and not draft.review:
            async with self._claimed(draft):
                await self._judge(draft, iter(indexes), client, behind)
        reports = (partial(work.reported, record, index, draft.decision(index)) for index in indexes)
        return [await self._think(report, client, behind) for report in reports]

    async def close(self) -> None:
        await self._finishing.close()

    async def _draft(self, record: str) -> _Draft:
        key = digest(edition() + record)
        if not (draft := self._drafts.get(key)):
            stored = await self._run(lambda db: queries.read(db, key))
            draft = self._drafts.setdefault(key, _Draft(record, key))
            draft.take_up(stored)
        self._recent[key] = draft
        return draft

    async def _finish(self, draft: _Draft, client: Client, admission: AbstractContextManager[None]) -> None:
        now = Priority.STUDY
        with admission:
            try:
                parts = await self._outline(draft, client, now)
                # The turns come first, since their verdicts are shown as they come.
                indexes = sorted(range(len(parts)), key=lambda index: parts[index].kind != "turn")
                wanted = takewhile(lambda _: time.monotonic() < draft.asked + UNASKED_S, indexes)
                async with self._claimed(draft):
                    async with asyncio.TaskGroup() as group:
                        for _ in range(self._scheduler.workers_for(now)):
                            group.create_task(self._judge(draft, wanted, client, now))
                    if not draft.review and len(draft.findings) == len(indexes):
                        findings = [draft.findings[index][1] for index in sorted(indexes)]
                        conclude = partial(work.conclude_review, draft.record, findings)
                        draft.review, draft.findings = await self._think(conclude, client, now), {}
            except Exception as error:
                log.error("The coach failed: %r", error)
                draft.has_failed = True

    async def _outline(self, draft: _Draft, client: Client, priority: Priority) -> list[ReviewPart]:
        draft.parts = draft.parts or await self._think(partial(work.outline, draft.record), client, priority)
        return draft.parts

    async def _judge(self, draft: _Draft, indexes: Iterator[int], client: Client, priority: Priority) -> None:
        for index in indexes:
            if not draft.review and index not in draft.findings:
                judge = partial(work.judge_part, draft.record, index)
                draft.findings[index] = await self._think(judge, client, priority)

    async def _think(self, task: Callable[[], Result], client: Client, priority: Priority) -> Result:
        job = Job(task, client, priority, STUDY_S)
        for _ in range(ATTEMPTS - 1):
            with suppress(WorkerLost):
                return await self._scheduler.run(job)
        return await self._scheduler.run(job)

    @asynccontextmanager
    async def _claimed(self, draft: _Draft) -> AsyncIterator[None]:
        """No other process works on the game meanwhile. While one does, its findings are shown here too."""

        async def keep_saving() -> None:
            while True:
                await asyncio.sleep(SAVE_EVERY_S)
                await self._share(draft, CLAIM_S)

        while not await self._share(draft, CLAIM_S):
            await asyncio.sleep(1)
        saving = asyncio.create_task(keep_saving())
        draft.claims += 1
        try:
            yield
        finally:
            saving.cancel()
            draft.claims -= 1
            await self._share(draft, CLAIM_S if draft.claims else 0)

    async def _share(self, draft: _Draft, seconds: float) -> bool:
        """Claim the game for so long, and swap findings with the database. False if it is another's."""
        review, findings = draft.review, {str(index): found for index, found in draft.findings.items()}

        def swap(db: sa.Connection) -> tuple[bool, dict[str, Any]]:
            is_ours = queries.claim(db, draft.key, self._process, seconds)
            stored = queries.read(db, draft.key)
            if is_ours and "turns" not in stored:
                queries.write(db, draft.key, review or {"findings": stored.get("findings", {}) | findings})
            return is_ours, stored

        try:
            is_ours, stored = await self._run(swap)
        except Refusal:  # the database has said why, and memory can still hold the review
            return True
        if not draft.review:
            draft.take_up(stored)
        return is_ours


@cache
def edition() -> str:
    """Another release, or other weights, would review otherwise."""
    weights = resources.files("marcopolo.bots").joinpath("master.npz").read_bytes()
    return f"{metadata.version('marcopolo')} {COMPILED} {zlib.crc32(weights)}\n"
