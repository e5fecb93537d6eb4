"""A player's finished games, with their reviews. Asking for them starts the reviews that are missing."""

from marcopolo.answers.progress import GameMark
from marcopolo.answers.puzzles import Backlog
from marcopolo.improving.progress import Reviewed
from marcopolo.tables.events.seals import lift
from marcopolo.tables.limits import Client
from marcopolo.tables.players import Player
from marcopolo.tables.seats.seating import ladder_name
from marcopolo.tables.service import TableService
from marcopolo.tables.storage.aids import aids_of
from marcopolo.tables.storage.reports import reports_of
from marcopolo.tables.summary import TableSummary
from marcopolo.tables.thinking.reviewing import edition

MOST_GAMES = 200
GAMES_A_REQUEST = 10


def own_seat(table: TableSummary, player: Player) -> int | None:
    """Once the game is open to study. At a shared screen nobody knows which seat was the key's owner's."""
    seats = table.seating.seats_of_player(player.id)
    return seats[0] if len(seats) == 1 and table.standing.winners and not table.seating.duplicate else None


async def reviewed_games(
    service: TableService, client: Client, player: Player | None
) -> tuple[list[Reviewed], Backlog]:
    """Oldest first. A review by an earlier coach serves until the new one is there."""
    if player is None:
        return [], {"reviewing": 0, "paused": False}
    tables = sorted(await _unsealed(service, player), key=lambda table: (table.updated, table.id))
    service.requests.spend(client, len(tables) // GAMES_A_REQUEST)
    own = [(table, seat) for table in tables if (seat := own_seat(table, player))][-MOST_GAMES:]
    ids = [table.id for table, _ in own]
    reports, aids = await reports_of(service.store, ids), await aids_of(service.store, ids)
    games, missing = [], []
    for table, seat in own:
        stored, standing = reports.get((table.id, seat)), table.standing
        if not stored or stored.edition != edition():
            missing.append((table.id, seat))
        if not stored or not stored.report.turns:
            continue
        marks: list[GameMark] = ["partial"] if stored.report.is_partial else []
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
                report=stored.report,
            )
        )
    return games, service.reviewer.catch_up(player.id, missing[::-1], client)


async def _unsealed(service: TableService, player: Player) -> list[TableSummary]:
    """The player's tables, once the seals of finished rounds are lifted."""
    tables = await service.store.summaries_of_player(player.id)
    rounds = [table.seating.duplicate for table in tables if table.standing.winners]
    for duplicate in filter(None, rounds):
        await lift(service, await service.store.summaries(duplicate.tables))
    return await service.store.summaries_of_player(player.id) if any(rounds) else tables
