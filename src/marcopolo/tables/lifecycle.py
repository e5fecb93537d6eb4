"""A table's life: its making, invitations, joining, handovers, rematches and leaving."""

import asyncio
import time
from collections.abc import Sequence

from marcopolo import Game
from marcopolo.answers.seats import Created, Joined
from marcopolo.answers.tables import TableView
from marcopolo.record.writing import clean_name
from marcopolo.tables.dealing import continued_table, dealt_table, read_game
from marcopolo.tables.encoding import Encoded
from marcopolo.tables.limits import Client
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.seating import STAND_IN, Note, Seating, Sitter, person
from marcopolo.tables.service import TableService
from marcopolo.tables.table import Settings, Table
from marcopolo.tables.tokens import new_token


async def open_table(
    service: TableService,
    client: Client,
    seats: Sequence[tuple[str, str]],
    settings: Settings,
    record: str | None = None,
    at: int | None = None,
) -> Created:
    """`seats` are each a kind ("human", "open" or a bot) and a name."""
    tokens = [new_token() if kind == "human" else None for kind, _ in seats]
    seating = Seating.of([_sitter(*seat, token, client) for seat, token in zip(seats, tokens, strict=True)])
    invitation = new_token() if seating.open_seats else None
    seating = seating.inviting(invitation) if invitation else seating
    if record is None:
        table = dealt_table(seating, settings)
    else:
        table = continued_table(seating, await read_upload(service, client, record), at, settings.hints)
    await service.add(table, client)
    return {"id": table.id, "tokens": tokens, "invitation": invitation}


def _sitter(kind: str, name: str, token: str | None, client: Client) -> Sitter:
    if token:
        return person(name, token, client)
    return Sitter(kind="open") if kind == "open" else Sitter(kind="bot", bot=kind, name=clean_name(name))


async def read_upload(service: TableService, client: Client, record: str | bytes) -> Game:
    """A megabyte takes a while to refuse, so reading is charged like thinking."""
    service.thinking.check(client)
    start = time.monotonic()
    try:
        return await asyncio.to_thread(read_game, record)
    finally:
        service.thinking.spend(client, time.monotonic() - start)


async def invite(service: TableService, client: Client, table_id: str, token: str) -> str:
    """Another invitation, for a host who has come by a private link."""
    invitation = new_token()

    def inviting(table: Table) -> Table:
        if table.seating.seat_of(token) != table.seating.host:
            raise Refusal("not_allowed", "only the host can invite")
        if not table.waiting:
            raise Refusal("table_full", "every seat is taken")
        return table.reseated(table.seating.inviting(invitation))

    await service.change(table_id, client, token, inviting)
    return invitation


async def join(
    service: TableService, client: Client, table_id: str, invitation: str, name: str, seat: int | None
) -> Joined:
    token = new_token()
    sitter = person(name, token, client)
    snapshot = await service.change(
        table_id, client, token, lambda table: table.reseated(table.seating.joined(invitation, sitter, seat))
    )
    return {"seat": snapshot.table.seating.seat_of(token), "token": token}


async def hand_over(
    service: TableService, client: Client, table_id: str, token: str, seat: int, bot: str | None
) -> Encoded[TableView]:
    if bot:
        service.thinking.check(client)
    live = await service.cache.get(table_id)
    await service.cache.sync([table_id])  # the player may be connected to another process

    def handing(table: Table) -> Table:
        note = Note(moves=len(table.moves), seat=seat, bot=bot, by=table.seating.seat_of(token))
        if table.game.is_over:
            raise Refusal("not_allowed", "the game is over")
        return table.reseated(table.seating.handed(note, long_gone=live.is_long_gone(seat)))

    return (await service.change(table_id, client, token, handing)).view_for(token)


async def rematch(service: TableService, client: Client, table_id: str, token: str) -> str:
    """Whoever asks gets the same table."""
    old = (await service.cache.open(table_id)).table
    old.seating.seat_of(token)
    if not old.game.is_over:
        raise Refusal("game_running", "a rematch must wait until the game is over")
    for summary in await service.store.summaries([old.seating.rematch or ""]):
        if summary.seating.seats_of([token]):
            return summary.id
    new = dealt_table(old.seating.again(), old.settings, after=old.deal)
    await service.add(new, client)

    def pointing(table: Table) -> Table:
        if table.seating.rematch != old.seating.rematch:
            return table
        return table.reseated(table.seating.model_copy(update={"rematch": new.id}))

    agreed = (await service.change(table_id, client, token, pointing)).table.seating.rematch or new.id
    if agreed != new.id:
        await _delete(service, new.id)
    return agreed


async def leave(service: TableService, client: Client, table_id: str, token: str) -> None:
    """A bot plays on for the others. The last person to leave deletes the table, even a damaged one."""
    if await _delete(service, table_id, held_only_by=token):
        return

    def leaving(table: Table) -> Table:
        seating, seat = table.seating, table.seating.seat_of(token)
        if table.seat and not seating[seat].bot:
            seating = seating.handed(
                Note(moves=len(table.moves), seat=seat, bot=STAND_IN, by=seat), long_gone=True
            )
        return table.reseated(seating.left(seat))

    if not (await service.change(table_id, client, token, leaving)).table.seating.held_seats:
        await _delete(service, table_id)  # the last two left at once


async def _delete(service: TableService, table_id: str, held_only_by: str | None = None) -> bool:
    while summaries := await service.store.summaries([table_id]):
        seating = summaries[0].seating
        if held_only_by is not None and seating.held_seats != [seating.seat_of(held_only_by)]:
            return False
        if await service.cache.delete(table_id, summaries[0].version):
            return True
    return False
