"""Has people's finished games reviewed behind all other work, and keeps a report on each seat."""

import logging
from collections.abc import Sequence

from cachetools import TTLCache

from marcopolo.answers.puzzles import Backlog
from marcopolo.coaching.reviews import Reviews, edition
from marcopolo.database.transactions import Transactions
from marcopolo.hosting.background import Background
from marcopolo.hosting.clients import Client
from marcopolo.hosting.refusal import Refusal
from marcopolo.improving.reports import Report
from marcopolo.progress.entered import EnteredGame, keep_entered_report
from marcopolo.progress.queries import SeatAt, StoredReport, keep_report, reports_of
from marcopolo.tables.authors import authors
from marcopolo.tables.storage.store import TableStore
from marcopolo.tables.table import Table

log = logging.getLogger(__name__)

WHOLE = 0.75  # of a seat's decisions: whoever made fewer has played only part of the game
RETRY_S = 60  # after the coach itself has failed. A lost worker is replaced at once


class Reporting:
    def __init__(self, transactions: Transactions, tables: TableStore, reviews: Reviews) -> None:
        self._transactions = transactions
        self._tables = tables
        self._reviews = reviews
        self._at_work = Background()  # by player
        self._failed: TTLCache[SeatAt, None] = TTLCache(10_000, RETRY_S)

    def catch_up(self, player: str, seats: Sequence[SeatAt | EnteredGame], client: Client) -> Backlog:
        """Sets about them in this order, unless it is at work for that player."""
        seats = [at for at in seats if at[:2] not in self._failed]
        paused = bool(seats) and not _may_think(client)
        if seats and not paused and player not in self._at_work:
            self._at_work.start(player, self._report_all(seats, client))
        return {"reviewing": len(seats), "paused": paused}

    async def close(self) -> None:
        await self._at_work.close()

    async def _report_all(self, seats: Sequence[SeatAt | EnteredGame], client: Client) -> None:
        for at in seats:
            if not _may_think(client):
                return
            try:
                if isinstance(at, EnteredGame):
                    await self._report_entered(at, client)
                    continue
                # Another process, or another holder of the seat, may have been first.
                stored = (await reports_of(self._transactions, at[:1])).get(at)
                if not stored or stored.edition != edition():
                    report = await self._report(await self._tables.read(at[0]), at[1], client)
                    await keep_report(self._transactions, at, StoredReport(report, edition()))
            except Exception as error:
                if isinstance(error, Refusal) and error.code == "storage_failed":
                    return
                if not isinstance(error, Refusal):  # which is of a deleted or a damaged table
                    log.error("The coach failed: %r", error)
                self._failed[at[:2]] = None

    async def _report_entered(self, game: EnteredGame, client: Client) -> None:
        """Its owner says that all of that seat's decisions were theirs."""
        parts = enumerate(await self._reviews.outline(game.record, client))
        own = [index for index, part in parts if part.seat == game.seat and part.kind != "between"]
        decisions = await self._reviews.decisions(game.record, own, client)
        report = Report(decisions=decisions, is_partial=not game.about["result"]["is_whole"])
        await keep_entered_report(self._transactions, game, StoredReport(report, edition()))

    async def _report(self, table: Table, seat: int, client: Client) -> Report:
        """On the decisions that one person made from beginning to end."""
        record, made_by, first = table.record(), authors(table), _first_round(table)
        parts = enumerate(await self._reviews.outline(record, client))
        decisions = {index: part for index, part in parts if part.seat == seat and part.kind != "between"}
        own = []
        for index, part in decisions.items():
            author, *others = {made_by[at] for at in part.moves if at in made_by}
            if part.round >= first and author.by == "person" and not others:
                own.append(index)
        return Report(
            decisions=await self._reviews.decisions(record, own, client),
            is_partial=table.settings.from_record or len(own) < WHOLE * len(decisions),
        )


def _may_think(client: Client) -> bool:
    try:
        client.unattended.check_thinking()
    except Refusal:
        return False
    return True


def _first_round(table: Table) -> int:
    """A game from a record counts from its next round: the first may be a lesson, or a turn tried again."""
    if not table.settings.from_record:
        return 0
    given = sum(len(play.moves) for play in table.plays if not play.version)
    return max(table.game_after(given).round, 1) + 1
