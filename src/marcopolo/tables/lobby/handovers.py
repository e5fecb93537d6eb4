"""A seat changes hands: to a bot and back, by a new link, or for good."""

from collections.abc import Callable

from marcopolo.answers.seats import Joined
from marcopolo.hosting.clients import Client, Keyholder
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import Mint
from marcopolo.tables.hosted import Tables
from marcopolo.tables.seats import seat_rules
from marcopolo.tables.seats.seat_rules import Absence
from marcopolo.tables.seats.seating import STAND_IN, LinkNote, Note, Seating
from marcopolo.tables.snapshot import Snapshot
from marcopolo.tables.table import Table


async def hand_over(
    tables: Tables,
    client: Client,
    table_id: str,
    token: str,
    seat: int,
    bot: str | None,
    *,
    wait: bool,
) -> Snapshot:
    tables.check_offered(bot)
    if bot:
        client.check_thinking()

    def handing(table: Table, by: int, absence: Absence) -> Seating:
        table.check_running()
        note = Note(moves=len(table.moves), seat=seat, bot=bot, by=by)
        return seat_rules.handed(table.seating, note, absence, wait=wait)

    return await _reseat(tables, client, table_id, token, handing)


async def invite(tables: Tables, client: Client, table_id: str, token: str, mint: Mint) -> str:
    """Another invitation, for a host who has come by a private link."""
    invitation = mint.token("invitation", table_id)

    def inviting(table: Table, by: int, absence: Absence) -> Seating:
        seat_rules.check_host(table.seating, by, absence, "invite")
        if not table.waiting:
            raise Refusal("table_full", "every seat is taken")
        return table.seating.inviting(invitation)

    await _reseat(tables, client, table_id, token, inviting)
    return invitation


async def free(tables: Tables, client: Client, table_id: str, token: str, seat: int) -> Snapshot:
    def freeing(table: Table, by: int, absence: Absence) -> Seating:
        return seat_rules.freed(table.seating, seat, by, absence)

    return await _reseat(tables, client, table_id, token, freeing)


async def reissue(tables: Tables, client: Client, table_id: str, token: str, seat: int, mint: Mint) -> str:
    """The secret of a new link to the seat. It shows nothing until it is opened."""
    link = mint.token("link")

    def reissuing(table: Table, by: int, absence: Absence) -> Seating:
        table.check_running()
        note = LinkNote(moves=len(table.moves), seat=seat, what="issued", by=by)
        return seat_rules.reissued(table.seating, note, link, absence)

    await _reseat(tables, client, table_id, token, reissuing)
    return link


async def open_link(
    tables: Tables, client: Client, table_id: str, link: str, player: Keyholder | None, mint: Mint
) -> Joined:
    token = (player.mint if player else mint).token("link", link)
    live = await tables.cache.get(table_id)
    await tables.cache.sync([table_id])

    def opening(table: Table) -> Table:
        table.check_running()
        seating = seat_rules.opened(
            table.seating, link, token, player.id if player else None, len(table.moves), live.absence()
        )
        return table.reseated(seating)

    snapshot = await tables.change(table_id, client, token, opening)
    return {"seat": snapshot.table.seating.seat_of(token), "token": token}


async def leave(tables: Tables, client: Client, table_id: str, token: str) -> None:
    """A bot plays on for the others. The last person to leave deletes the table, even a damaged one."""
    if await _delete(tables, table_id, token):
        return

    def leaving(table: Table) -> Table:
        seating, seat = table.seating, table.seating.seat_of(token)
        if table.seat and not seating[seat].bot:
            seating = seating.noting(Note(moves=len(table.moves), seat=seat, bot=STAND_IN, by=seat))
        return table.reseated(seating.left(seat))

    if not (await tables.change(table_id, client, token, leaving)).table.seating.held_seats:
        await _delete(tables, table_id)  # the last two left at once


async def _delete(tables: Tables, table_id: str, token: str | None = None) -> bool:
    """If no seat is held but the token's, or for the stop token. An organiser's table outlives players."""
    while summaries := await tables.store.summaries([table_id]):
        seating = summaries[0].seating
        own = [] if token is None or seating.is_stopped_by(token) else [seating.seat_of(token)]
        if seating.held_seats != own or seating.organised:
            return False
        if await tables.delete(table_id, summaries[0].version):
            return True
    return False


async def _reseat(
    tables: Tables,
    client: Client,
    table_id: str,
    token: str,
    how: Callable[[Table, int, Absence], Seating],
) -> Snapshot:
    """`how` gets the table, the seat that asks, and who else is missing."""
    live = await tables.cache.get(table_id)
    await tables.cache.sync([table_id])  # a player may be connected to another process

    def reseating(table: Table) -> Table:
        return table.reseated(how(table, table.seating.seat_of(token), live.absence()))

    return await tables.change(table_id, client, token, reseating)
