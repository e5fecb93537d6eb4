"""A table's beginning: its making, and the taking of its open seats."""

from collections.abc import Sequence
from typing import NamedTuple

from marcopolo.answers.seats import Created, Joined
from marcopolo.hosting.chance import chance
from marcopolo.hosting.clients import Client, Keyholder
from marcopolo.hosting.tokens import Mint, digest
from marcopolo.tables.bot_play import GUEST
from marcopolo.tables.dealing import continued_table, dealt_table, read_upload, table_on_board
from marcopolo.tables.hosted import Tables
from marcopolo.tables.lobby.finding import by_seat, stop_token
from marcopolo.tables.seats.seating import Seating, Sitter, bot_sitter, person
from marcopolo.tables.table import Settings, Table


class Wish(NamedTuple):
    """The table that somebody asks for."""

    seats: Sequence[tuple[str, str]]  # each a kind ("human", "open" or a bot) and a name
    settings: Settings
    draw_order: bool = False
    record: str | None = None
    at: int | None = None
    board: str | None = None  # the id of a finished table


async def make_table(
    tables: Tables, client: Client, wish: Wish, player: Keyholder | None, mint: Mint
) -> Created:
    table_id, tokens = mint.id("table"), [mint.token("seat", at) for at in range(len(wish.seats))]
    invitation = mint.token("invitation") if any(kind == "open" for kind, _ in wish.seats) else None
    stop = None
    if not any(kind in ("human", "open") for kind, _ in wish.seats):
        stop = stop_token(player, table_id) if player else mint.token("stop")
    if not await tables.store.summaries([table_id]):
        wish = _with_guests_named(wish, tables)
        wish = _in_drawn_order(wish) if wish.draw_order else wish
        seating = Seating.of(
            [_sitter(*seat, token, client, player) for seat, token in zip(wish.seats, tokens, strict=True)]
        )
        seating = seating.inviting(invitation) if invitation else seating
        seating = seating.but(stop=digest(stop)) if stop else seating
        if wish.board is not None:
            old = (await tables.open(wish.board)).table
            old.check_unsealed()
            table = table_on_board(table_id, seating, old, wish.settings)
        elif wish.record is None:
            table = dealt_table(table_id, seating, wish.settings)
        else:
            game = await read_upload(client, wish.record)
            table = continued_table(table_id, seating, game, wish.at, wish.settings)
        await tables.add(table, client)
    seating = (await tables.cache.get(table_id)).table.seating
    return {"id": table_id, "tokens": by_seat(seating, tokens), "invitation": invitation, "stop_token": stop}


def _with_guests_named(wish: Wish, tables: Tables) -> Wish:
    for kind, _ in wish.seats:
        tables.check_offered(kind)
    names = {GUEST: tables.guest.label} if tables.guest else {}
    return wish._replace(seats=[(kind, name or names.get(kind, "")) for kind, name in wish.seats])


def _in_drawn_order(wish: Wish) -> Wish:
    """A chosen character goes with its seat."""
    order, settings = list(range(len(wish.seats))), wish.settings
    chance("order", list(wish.seats), settings).shuffle(order)
    if not isinstance(settings.characters, str) and len(settings.characters) == len(order):
        settings = settings.model_copy(update={"characters": tuple(settings.characters[at] for at in order)})
    return wish._replace(seats=[wish.seats[at] for at in order], settings=settings)


def _sitter(kind: str, name: str, token: str, client: Client, player: Keyholder | None) -> Sitter:
    if kind == "human":
        return person(name, token, client, player.id if player else None)
    return Sitter(kind="open") if kind == "open" else bot_sitter(kind, name)


async def join(
    tables: Tables,
    client: Client,
    table_id: str,
    invitation: str,
    name: str,
    seat: int | None,
    player: Keyholder | None,
    mint: Mint,
) -> Joined:
    """A repeat gets the same seat, and so does a player who already has one here."""
    token, player_id = mint.token("seat"), player.id if player else None

    def joining(table: Table) -> Table:
        seating = table.seating
        seating.check_invitation(invitation)
        if seating.seats_of([token]):
            return table
        for own in seating.seats_of_player(player_id):
            return table.reseated(seating.seating(own, seating[own].held_by(token)))
        return table.reseated(seating.joined(person(name, token, client, player_id), seat))

    snapshot = await tables.change(table_id, client, token, joining)
    return {"seat": snapshot.table.seating.seat_of(token), "token": token}
