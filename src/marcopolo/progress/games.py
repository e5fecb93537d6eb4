"""A player's finished games, with the reports on them. Asking for them starts the missing reviews."""

from marcopolo.answers.progress import GameMark
from marcopolo.answers.puzzles import Backlog
from marcopolo.coaching.reviews import edition
from marcopolo.database.transactions import Transactions
from marcopolo.hosting import costs
from marcopolo.hosting.clients import Client, Keyholder
from marcopolo.improving.reports import Report
from marcopolo.progress.entered import EnteredGame, entered_games
from marcopolo.progress.queries import SeatAt, reports_of
from marcopolo.progress.reporting import WHOLE, Reporting
from marcopolo.progress.trends import Reviewed
from marcopolo.tables.hosted import Tables
from marcopolo.tables.seats.seating import ladder_name
from marcopolo.tables.storage.aids import aids_of
from marcopolo.tables.summary import TableSummary

MOST_GAMES = 200


class OwnGames:
    def __init__(self, transactions: Transactions, tables: Tables, reporting: Reporting) -> None:
        self._transactions = transactions
        self._tables = tables
        self._reporting = reporting

    async def reviewed(self, client: Client, player: Keyholder | None) -> tuple[list[Reviewed], Backlog]:
        """Oldest first. A review by an earlier coach serves until the new one is there."""
        if player is None:
            return [], {"reviewing": 0, "paused": False}
        found = await self._tables.unsealed(await self._tables.store.summaries_of_player(player.id))
        tables = sorted(found, key=lambda table: (table.updated, table.id))
        client.pay(costs.LISTED_TABLE, len(tables))
        own = [(table, seat) for table in tables if (seat := _own_seat(table, player))][-MOST_GAMES:]
        ids = [table.id for table, _ in own]
        reports, aids = await reports_of(self._transactions, ids), await aids_of(self._transactions, ids)
        games, missing = [], list[SeatAt | EnteredGame]()
        for table, seat in own:
            stored, standing = reports.get((table.id, seat)), table.standing
            if not stored or stored.edition != edition():
                missing.append((table.id, seat))
            if not stored or not (report := _own_part(stored.report, table, seat, player)).turns:
                continue
            marks: list[GameMark] = ["partial"] if report.is_partial else []
            rivals = [sitter for at, sitter in enumerate(table.seating.sitters, 1) if at != seat]
            games.append(
                Reviewed(
                    table=table.id,
                    seat=seat,
                    ended=table.updated,
                    character=standing.characters[seat - 1] or "",
                    rivals=[ladder_name(sitter.bot) if sitter.kind == "bot" else None for sitter in rivals],
                    score=standing.scores[seat - 1],
                    won=seat in standing.winners,
                    marks=[*aids.get((table.id, seat), ()), *marks],
                    report=report,
                )
            )
        for entered in await entered_games(self._transactions, player.id, MOST_GAMES):
            if not entered.stored or entered.stored.edition != edition():
                missing.append(entered)
            if entered.stored and entered.stored.report.turns:
                games.append(_reviewed(entered, entered.stored.report))
        games.sort(key=lambda game: game.ended)
        return games, self._reporting.catch_up(player.id, missing[::-1], client)

    async def report(self, player: Keyholder, table: TableSummary) -> Report | None:
        seat = _own_seat(table, player)
        if seat and (stored := (await reports_of(self._transactions, [table.id])).get((table.id, seat))):
            return _own_part(stored.report, table, seat, player)
        return None

    async def entered(self, player: Keyholder, id: str) -> EnteredGame | None:
        return next(iter(await entered_games(self._transactions, player.id, 1, only=id)), None)


def _reviewed(game: EnteredGame, report: Report) -> Reviewed:
    result, at = game.about["result"], game.seat - 1
    marks: list[GameMark] = ["partial"] if report.is_partial else []
    if result["is_guessed"] or not result["winners"]:
        marks.append("provisional")
    return Reviewed(
        table=game.id,
        kind="analyses",
        seat=game.seat,
        ended=game.created,
        character=game.about["characters"][at] or "",
        rivals=game.bots[:at] + game.bots[at + 1 :],
        score=result["scores"][at],
        won=game.seat in result["winners"],
        marks=marks,
        report=report,
    )


def _own_seat(table: TableSummary, player: Keyholder) -> int | None:
    """Once the game is open to study. At a shared screen nobody knows which seat was the key's owner's."""
    seats = table.seating.seats_of_player(player.id)
    return seats[0] if len(seats) == 1 and table.standing.winners and not table.seating.duplicate else None


def _own_part(report: Report, table: TableSummary, seat: int, player: Keyholder) -> Report:
    """Without what other people played in that seat."""
    own = [
        each
        for each in report.decisions
        if each.moves is None or table.seating.player_at(seat, each.moves) == player.id
    ]
    return Report(decisions=own, is_partial=report.is_partial or len(own) < WHOLE * len(report.decisions))
