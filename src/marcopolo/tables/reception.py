"""Coming and going: new tables, invitations, handovers, rematches, leaving, and finding one's tables."""

import asyncio
import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial

from marcopolo import Game
from marcopolo.record.writing import clean_name
from marcopolo.tables.club import Club
from marcopolo.tables.dealing import continued_table, dealt_table, read_game
from marcopolo.tables.limits import Client
from marcopolo.tables.refusal import Json, Refusal
from marcopolo.tables.seating import STAND_IN, Note, Seating, Sitter, person
from marcopolo.tables.table import Settings, Table
from marcopolo.tables.tokens import new_token


async def open_table(
    club: Club,
    client: Client,
    seats: Sequence[tuple[str, str]],
    settings: Settings,
    record: str | None = None,
    at: int | None = None,
) -> Json:
    """`seats` are each a kind ("human", "open" or a bot) and a name."""
    tokens = [new_token() if kind == "human" else None for kind, _ in seats]
    seating = Seating.of([_sitter(*seat, token, client) for seat, token in zip(seats, tokens, strict=True)])
    invitation = new_token() if seating.open_seats else None
    seating = seating.inviting(invitation) if invitation else seating
    if record is None:
        table = dealt_table(seating, settings)
    else:
        table = continued_table(seating, await read_upload(club, client, record), at, settings.hints)
    await club.add(table, client)
    return {"id": table.id, "tokens": tokens, "invitation": invitation}


def _sitter(kind: str, name: str, token: str | None, client: Client) -> Sitter:
    if token:
        return person(name, token, client)
    return Sitter(kind="open") if kind == "open" else Sitter(kind="bot", bot=kind, name=clean_name(name))


async def read_upload(club: Club, client: Client, record: str | bytes) -> Game:
    """A megabyte takes a while to refuse, so reading is charged like thinking."""
    club.thinking.check(client)
    start = time.monotonic()
    try:
        return await asyncio.to_thread(read_game, record)
    finally:
        club.thinking.spend(client, time.monotonic() - start)


async def invite(club: Club, client: Client, table_id: str, token: str) -> str:
    """Another invitation, for a host who has come by a private link."""
    invitation = new_token()

    def inviting(table: Table) -> Table:
        if table.seating.seat_of(token) != table.seating.host:
            raise Refusal("not_allowed", "only the host can invite")
        if not table.waiting:
            raise Refusal("table_full", "every seat is taken")
        return table.reseated(table.seating.inviting(invitation))

    await club.change(table_id, client, token, inviting)
    return invitation


async def join(
    club: Club, client: Client, table_id: str, invitation: str, name: str, seat: int | None
) -> Json:
    token = new_token()
    sitter = person(name, token, client)
    scene = await club.change(
        table_id, client, token, lambda table: table.reseated(table.seating.joined(invitation, sitter, seat))
    )
    return {"seat": scene.table.seating.seat_of(token), "token": token}


async def hand_over(
    club: Club, client: Client, table_id: str, token: str, seat: int, bot: str | None
) -> bytes:
    if bot:
        club.thinking.check(client)
    room = await club.hall.room(table_id)
    await club.hall.exchange([table_id])  # the player may be connected to another process

    def handing(table: Table) -> Table:
        note = Note(moves=len(table.moves), seat=seat, bot=bot, by=table.seating.seat_of(token))
        if table.game.is_over:
            raise Refusal("not_allowed", "the game is over")
        return table.reseated(table.seating.handed(note, long_gone=room.is_long_gone(seat)))

    return (await club.change(table_id, client, token, handing)).view_for(token)


async def rematch(club: Club, client: Client, table_id: str, token: str) -> str:
    """Whoever asks gets the same table."""
    old = (await club.hall.open(table_id)).table
    old.seating.seat_of(token)
    if not old.game.is_over:
        raise Refusal("game_running", "a rematch must wait until the game is over")
    for cover in await club.store.covers([old.seating.rematch or ""]):
        if cover.seating.seats_of([token]):
            return cover.id
    new = dealt_table(old.seating.again(), old.settings)
    await club.add(new, client)

    def pointing(table: Table) -> Table:
        if table.seating.rematch != old.seating.rematch:
            return table
        return table.reseated(table.seating.model_copy(update={"rematch": new.id}))

    agreed = (await club.change(table_id, client, token, pointing)).table.seating.rematch or new.id
    if agreed != new.id:
        await _delete(club, new.id)
    return agreed


async def leave(club: Club, client: Client, table_id: str, token: str) -> None:
    """A bot plays on for the others. The last person to leave deletes the table, even a damaged one."""
    if await _delete(club, table_id, held_only_by=token):
        return

    def leaving(table: Table) -> Table:
        seating, seat = table.seating, table.seating.seat_of(token)
        if table.seat and not seating[seat].bot:
            seating = seating.handed(
                Note(moves=len(table.moves), seat=seat, bot=STAND_IN, by=seat), long_gone=True
            )
        return table.reseated(seating.left(seat))

    if not (await club.change(table_id, client, token, leaving)).table.seating.held_seats:
        await _delete(club, table_id)  # the last two left at once


async def _delete(club: Club, table_id: str, held_only_by: str | None = None) -> bool:
    while covers := await club.store.covers([table_id]):
        seating = covers[0].seating
        if held_only_by is not None and seating.held_seats != [seating.seat_of(held_only_by)]:
            return False
        if await club.hall.delete(table_id, covers[0].version):
            return True
    return False


async def summaries(club: Club, tokens: Mapping[str, Sequence[str]]) -> list[Json]:
    """Of those tables for which a right token is shown."""
    covers = await club.store.covers(tokens)
    return [cover.summary(yours) for cover in covers if (yours := cover.seating.seats_of(tokens[cover.id]))]


async def recover(club: Club, client: Client, known: Collection[str]) -> list[Json]:
    """New tokens for the seats that were taken from this computer, but for the `known` tables."""
    found: list[Json] = []
    for cover in await club.store.covers_at_this_computer():
        if cover.id not in known:
            tokens = [new_token() if sitter.at_this_computer else None for sitter in cover.seating.sitters]
            with suppress(Refusal):  # one damaged table must not hide the others
                await club.change(cover.id, client, "", partial(_with_tokens, tokens))
                found.append({"id": cover.id, "tokens": tokens})
    return found


def _with_tokens(tokens: Sequence[str | None], table: Table) -> Table:
    seating = table.seating
    for seat, token in enumerate(tokens, 1):
        if token and seating[seat].at_this_computer:
            seating = seating.with_token(seat, token)
    return table.reseated(seating)
