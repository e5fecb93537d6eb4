"""The tutor of a person who plays against bots. It thinks while they do, and remembers what it has found."""

import asyncio
from dataclasses import dataclass, field
from functools import partial

from cachetools import LRUCache

from marcopolo.answers.coach import Correction, Remark
from marcopolo.coaching import work
from marcopolo.coaching.advice import answered
from marcopolo.hosting.clients import Client
from marcopolo.jobs.queue import Priority
from marcopolo.jobs.scheduler import Job, Scheduler
from marcopolo.story.turns import Choice, choices_in, ends_turn, judged
from marcopolo.tables.plays import Moves
from marcopolo.tables.table import Table

REMEMBERED_POSITIONS = 256


@dataclass
class _Thoughts:
    """About one position."""

    samples: bytes | None = None
    losses: dict[tuple[str, ...], float] = field(default_factory=dict)  # by the moves made there
    corrections: dict[tuple[str, ...], Correction] = field(default_factory=dict)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Tutoring:
    def __init__(self, scheduler: Scheduler, bot_seconds: float) -> None:
        self._scheduler = scheduler
        self._bot_seconds = bot_seconds
        self._thoughts: LRUCache[tuple[str, Moves], _Thoughts] = LRUCache(REMEMBERED_POSITIONS)

    async def remark(self, table: Table, seat: int, client: Client, above: float) -> Remark | None:
        """On the seat's turn, if ending it now loses more than `above`. Before that, it thinks ahead."""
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
        asked = [(self._about(table, first + choice.start), choice) for choice in judged(choices)]
        with self._scheduler.admit(client, Priority.PERSON):
            losses = [await self._points_lost(thoughts, choice, client) for thoughts, choice in asked]
            points = round(sum(losses), 1)
            if not can_end or points <= above:
                return None
            thoughts, choice = asked[losses.index(max(losses))]
            correction = await self._correction(thoughts, choice, client)
        # A take-back goes to the start of a play, and a program may send a choice within one.
        back_to = max(count for count in table.starts if count <= first + choice.start)
        return {**correction, "moves": back_to, "points": points}

    def _about(self, table: Table, moves: int) -> _Thoughts:
        return self._thoughts.setdefault((table.id, table.moves[:moves]), _Thoughts())

    async def _points_lost(self, thoughts: _Thoughts, choice: Choice, client: Client) -> float:
        moves = choice.moves if choice.is_over else ()
        async with thoughts.lock:
            if moves not in thoughts.losses:
                # Thinking ahead gives way to what a person waits for.
                priority = Priority.PERSON if moves else Priority.DETAIL
                question = partial(work.points_lost, choice.view, moves, thoughts.samples)
                job = Job(question, client, priority, self._bot_seconds)
                thoughts.losses[moves], thoughts.samples = await answered(self._scheduler, job)
            return thoughts.losses[moves]

    async def _correction(self, thoughts: _Thoughts, choice: Choice, client: Client) -> Correction:
        async with thoughts.lock:
            if choice.moves not in thoughts.corrections:
                question = partial(work.correction, choice.view, choice.moves, thoughts.samples)
                job = Job(question, client, Priority.PERSON, self._bot_seconds)
                thoughts.corrections[choice.moves] = await answered(self._scheduler, job)
            return thoughts.corrections[choice.moves]
