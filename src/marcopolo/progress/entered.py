"""The games that players have entered or uploaded as their own. Each is the main line of an analysis."""

import json
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import sqlalchemy as sa

from marcopolo.answers.analyses import AboutAnalysis
from marcopolo.answers.seats import Bot
from marcopolo.database.schema import analyses
from marcopolo.database.transactions import Transactions
from marcopolo.game import Game, from_deal
from marcopolo.improving.reports import Report
from marcopolo.progress.queries import StoredReport
from marcopolo.record.reading import read_record
from marcopolo.tables.storage.rows import DAMAGE


class EnteredGame(NamedTuple):
    id: str
    seat: int
    record: str
    created: float
    about: AboutAnalysis  # with a result
    bots: list[Bot | None]
    stored: StoredReport | None

    def after(self, moves: int) -> Game:
        record = read_record(self.record)
        game = from_deal(record.deal, seed=0, auto_roll=False)
        for _, _, move in islice(record.moves, moves):
            game.play(move)
        return game


async def entered_games(
    transactions: Transactions, player: str, most: int, only: str | None = None
) -> list[EnteredGame]:
    """The latest finished ones, oldest first. Of the copies of one game, the first counts."""
    columns = analyses.c["id", "seat", "main_line", "created", "about", "bots", "edition", "report"]
    query = sa.select(*columns).filter_by(player_id=player, **{"id": only} if only else {})
    query = query.where(analyses.c.seat.is_not(None)).order_by(analyses.c.created.desc()).limit(most)
    found: dict[object, EnteredGame] = {}
    for row in reversed(await transactions.run(lambda db: db.execute(query).all())):
        about, stored = json.loads(row.about), None
        with suppress(*DAMAGE):
            stored = row.report and StoredReport(Report.model_validate_json(row.report), row.edition)
        if "result" in about:
            moves = tuple(line for line in row.main_line.split("\n") if line[:1].isdigit())
            game = EnteredGame(
                row.id, row.seat, row.main_line, row.created, about, json.loads(row.bots), stored
            )
            found.setdefault(moves, game)
    return list(found.values())


async def keep_entered_report(transactions: Transactions, game: EnteredGame, stored: StoredReport) -> None:
    """Unless the game has been changed meanwhile."""
    update = sa.update(analyses).filter_by(id=game.id, seat=game.seat, main_line=game.record)
    content = {"edition": stored.edition, "report": stored.report.model_dump_json(exclude_defaults=True)}
    await transactions.run(lambda db: db.execute(update.values(content)))
