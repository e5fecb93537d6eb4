"""Whose work gets the next free worker."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count


class Priority(IntEnum):
    PERSON = 0  # a hint, or a bot that a person plays against
    DETAIL = 1  # more about an answer that a person already has
    ANSWER = 2  # a short piece of study, such as a puzzle's verdict
    STUDY = 3  # an analysis or a review, which takes longer
    WATCHED = 4  # a table that nobody plays at, but that some page shows
    UNATTENDED = 5  # one that no page shows
    BACKGROUND = 6  # what nobody has asked for yet, such as a review made in advance

    @property
    def is_study(self) -> bool:
        return self in (Priority.ANSWER, Priority.STUDY, Priority.BACKGROUND)


@dataclass(eq=False)
class _Place:
    owner: str
    player: str
    priority: Callable[[], Priority]
    ticket: int  # the owner's
    player_ticket: int
    is_spare: bool = False  # it was let in with no person waiting for it
    admitted: asyncio.Event = field(default_factory=asyncio.Event)


class WorkQueue:
    """Lets in `size` jobs at a time, by priority. Owners take turns, and so do the players of each owner.

    The last place is kept for people.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._waiting: list[_Place] = []
        self._running: set[_Place] = set()
        self._tickets = count()

    @asynccontextmanager
    async def turn(
        self, owner: str, priority: Callable[[], Priority], player: str = ""
    ) -> AsyncIterator[None]:
        """`priority` is asked again for as long as the job waits."""
        own = next(self._tickets)
        shared = next((other.ticket for other in self._waiting if other.owner == owner), own)
        job = _Place(owner, player, priority, shared, own)
        self._waiting.append(job)
        try:
            self.reconsider()
            await job.admitted.wait()
            yield
        finally:
            (self._running if job.admitted.is_set() else self._waiting).remove(job)
            self.reconsider()

    def reconsider(self) -> None:
        """Call this when a priority may have risen, or its job waits until another comes or goes."""
        while self._waiting and len(self._running) < self._size:
            job = min(self._waiting, key=lambda job: (job.priority(), job.ticket, job.player_ticket))
            job.is_spare = job.priority() >= Priority.WATCHED
            if job.is_spare and sum(other.is_spare for other in self._running) >= max(self._size - 1, 1):
                return
            self._waiting.remove(job)
            self._running.add(job)
            job.admitted.set()
            last = next(self._tickets)
            for other in self._waiting:
                if other.owner == job.owner:
                    other.ticket = last
                    if other.player == job.player:
                        other.player_ticket = last
