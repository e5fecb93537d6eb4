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
from marcopolo.story.turns import Choice, choices_in, ends_turn
from marcopolo.tables.plays import Moves
from marcopolo.tables.table import Table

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
        turn = table.latest_turn(seat)
        is_begun = turn and not any(ends_turn(move) for _, move in table.moves[table.starts[turn.start] :])
        first = table.starts[turn.start if is_begun else -1]
        can_end = any(map(ends_turn, table.game.legal_moves()))
        moves = [move for _, move in table.moves[first:]] + ["end"] * can_end
        choices = choices_in(table.game_after(first), moves)
        if not can_end and (not choices or choices[-1].is_over):
            choices.append(Choice(len(moves), table.game.view(seat), (), is_over=False))
        remarks: list[Remark] = []
        with self._scheduler.admit(client, Priority.PERSON):
            for choice in choices[-MOST_CHOICES:]:
                start = first + choice.start
                if fault := await self._fault((table.id, table.moves[:start]), choice, client):
                    # A take-back goes to the start of a play, and a program may send a choice within one.
                    back_to = max(count for count in table.starts if count <= start)
                    remarks.append({"moves": back_to, "points": fault[0], "kind": fault[1]})
        return max(remarks, key=lambda remark: remark["points"], default=None) if can_end else None

    async def _fault(self, key: tuple[str, Moves], choice: Choice, client: Client) -> Fault | None:
        moves = choice.moves if choice.is_over else ()
        thoughts = self._thoughts.setdefault(key, _Thoughts())
        async with thoughts.lock:
            if moves not in thoughts.faults:
                # Thinking ahead gives way to what a person waits for.
                priority = Priority.PERSON if moves else Priority.DETAIL
                job = Job(
                    partial(tutor, choice.view, moves, thoughts.samples), client, priority, self._bot_seconds
                )
                thoughts.faults[moves], thoughts.samples = await answered(self._scheduler, job)
            return thoughts.faults[moves]
