"""The tutor of a person who plays against bots. It thinks while they do, and remembers what it has found."""

import asyncio
from dataclasses import dataclass, field
from functools import partial

from cachetools import LRUCache

from marcopolo.answers.coach import Remark
from marcopolo.coaching.advice import answered
from marcopolo.coaching.work import Fault, tutor
from marcopolo.hosting.clients import Client
from marcopolo.jobs.queue import Priority
from marcopolo.jobs.scheduler import Job, Scheduler
from marcopolo.tables.plays import Moves
from marcopolo.tables.table import Table
from marcopolo.tables.turns import Choice, choices_so_far

REMEMBERED_POSITIONS = 256
MOST_CHOICES = 6  # judged in one turn: a handicap can pay for hundreds of rerolls


@dataclass
class _Thoughts:
    """About one position."""

    samples: bytes | None = None
    faults: dict[tuple[str, ...], Fault | None] = field(default_factory=dict)  # by the moves made there
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Tutoring:
    def __init__(self, scheduler: Scheduler, bot_seconds: float) -> None:
        self._scheduler = scheduler
        self._bot_seconds = bot_seconds
        self._thoughts: LRUCache[tuple[str, Moves], _Thoughts] = LRUCache(REMEMBERED_POSITIONS)

    async def remark(self, table: Table, seat: int, client: Client) -> Remark | None:
        """On the costliest choice of the seat's turn, were it ended now. Before that, it thinks ahead."""
        if table.game.view(seat).phase != "turn":
            return None
        *made, latest = choices_so_far(table.plays, seat)[-MOST_CHOICES:]
        can_end = "end" in map(str, table.game.legal_moves())
        latest = Choice(latest.start, (*latest.moves, "end") if can_end else ())
        remarks: list[Remark] = []
        with self._scheduler.admit(client, Priority.PERSON):
            for choice in (*made, latest):
                if fault := await self._fault(table, seat, choice, client):
                    remarks.append({"moves": choice.start, "points": fault[0], "kind": fault[1]})
        return max(remarks, key=lambda remark: remark["points"], default=None) if can_end else None

    async def _fault(self, table: Table, seat: int, choice: Choice, client: Client) -> Fault | None:
        key = table.id, table.moves[: choice.start]
        thoughts = self._thoughts.setdefault(key, _Thoughts())
        async with thoughts.lock:
            if choice.moves not in thoughts.faults:
                view = table.game_after(choice.start).view(seat)
                # Thinking ahead gives way to what a person waits for.
                priority = Priority.PERSON if choice.moves else Priority.DETAIL
                job = Job(
                    partial(tutor, view, choice.moves, thoughts.samples), client, priority, self._bot_seconds
                )
                thoughts.faults[choice.moves], thoughts.samples = await answered(self._scheduler, job)
            return thoughts.faults[choice.moves]
