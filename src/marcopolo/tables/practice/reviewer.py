"""Reviews people's finished games behind all other work, a turn at a time, so that nobody waits for it."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from marcopolo.answers.puzzles import Backlog
from marcopolo.improving.reports import Report
from marcopolo.tables.limits import Allowance, Client
from marcopolo.tables.practice import jobs
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.storage.reports import SeatAt, Stored, keep_report, reports_of
from marcopolo.tables.storage.store import Store
from marcopolo.tables.table import Table
from marcopolo.tables.thinking.priorities import Priority
from marcopolo.tables.thinking.reviewing import GIVE_UP_S, edition
from marcopolo.tables.thinking.workers import Workers

Result = TypeVar("Result")
log = logging.getLogger(__name__)

_WHOLE = 0.75  # of a seat's decisions: whoever made fewer has played only part of the game
_RETRY_S = 600  # after a review has failed


class Reviewer:
    def __init__(self, workers: Workers, store: Store, thinking: Allowance) -> None:
        self._workers = workers
        self._store = store
        self._thinking = thinking
        self._tasks: dict[str, asyncio.Task[None]] = {}  # by player
        self._failed: dict[SeatAt, float] = {}  # and when

    def catch_up(self, player: str, seats: Sequence[SeatAt], client: Client) -> Backlog:
        """Sets about them in this order, unless it is at work for that player."""
        self._failed = {at: when for at, when in self._failed.items() if when > time.monotonic() - _RETRY_S}
        seats = [at for at in seats if at not in self._failed]
        paused = bool(seats) and not self._may_think(client)
        if seats and not paused and player not in self._tasks:
            self._tasks[player] = task = asyncio.create_task(self._review_all(seats, client))
            task.add_done_callback(lambda _: self._tasks.pop(player))
        return {"reviewing": len(seats), "paused": paused}

    async def close(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _may_think(self, client: Client) -> bool:
        try:
            self._thinking.check(client.bots)
        except Refusal:
            return False
        return True

    async def _review_all(self, seats: Sequence[SeatAt], client: Client) -> None:
        for at in seats:
            if not self._may_think(client):
                return
            try:
                # Another process, or another holder of the seat, may have been first.
                stored = (await reports_of(self._store, at[:1])).get(at)
                if not stored or stored.edition != edition():
                    report = await self._review(await self._store.read(at[0]), at[1], client)
                    await keep_report(self._store, at, Stored(report, edition()))
            except Exception as error:
                if isinstance(error, Refusal) and error.code == "storage_failed":
                    return
                if not isinstance(error, Refusal):  # which is of a deleted or a damaged table
                    log.error("The coach failed: %r", error)
                self._failed[at] = time.monotonic()

    async def _review(self, table: Table, seat: int, client: Client) -> Report:
        record = table.record()
        decisions = await self._call(client, jobs.decisions_of, record, seat)
        first = _first_round(table)
        own = [
            at for at, (round, moves) in decisions.items() if round >= first and _was_at(table, seat, moves)
        ]
        return Report(
            decisions=[await self._call(client, jobs.judge_decision, record, index) for index in own],
            is_partial=table.settings.from_record or len(own) < _WHOLE * len(decisions),
        )

    async def _call(self, client: Client, job: Callable[..., Result], *arguments: object) -> Result:
        async with self._workers.hire(client, priority=Priority.BACKGROUND) as child:
            return await self._workers.call(child, GIVE_UP_S, job, *arguments)


def _first_round(table: Table) -> int:
    """A game from a record counts from its next round: the first may be a lesson, or a turn tried again."""
    if not table.settings.from_record:
        return 0
    given = sum(len(play.moves) for play in table.plays if not play.version)
    return max(table.game_after(given).round, 1) + 1


def _was_at(table: Table, seat: int, moves: int) -> bool:
    """Whether the person had the seat after so many moves, and no bot."""
    notes = [note for note in table.seating.notes if note.seat == seat]
    if any(note.one_turn and note.moves == moves for note in notes):
        return False
    handovers = [note for note in notes if not note.one_turn and note.moves <= moves]
    return not (handovers and handovers[-1].bot)
