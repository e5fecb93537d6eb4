"""A browser keeps its key under one host name, so under a new name each friend needs a link to get it back.

Only the host can make these links. Opening one is told at the friend's running tables, since it shows goals.
"""

from functools import partial

import sqlalchemy as sa

from marcopolo.answers.sharing import Friend
from marcopolo.database.inserting import insert_new
from marcopolo.database.schema import keys, seats, tables
from marcopolo.database.transactions import Transactions
from marcopolo.hosting.refusal import no_such
from marcopolo.hosting.tokens import digest, new_token
from marcopolo.tables.hosted import Tables
from marcopolo.tables.seats.seat_rules import MOST_LINK_NOTES
from marcopolo.tables.seats.seating import LinkNote, Seating

TABLES_LOOKED_AT = 1000


def stored_as(secret: str) -> str:
    """It is kept among the player's keys, to follow a merge and end with them. It cannot be used as one."""
    return digest(f"way back {secret}")


async def friends(transactions: Transactions, hosted: Tables) -> list[Friend]:
    """Everybody who has sat at a table with other people, by their latest seat, but for the host."""
    held = sa.select(seats.c.table_id).group_by(seats.c.table_id).having(sa.func.count() > 1)
    in_event = tables.c.seating.contains('"organised":true')
    latest = sa.select(tables.c.id).where(tables.c.id.in_(held) | in_event).order_by(tables.c.updated.desc())
    ids = await transactions.run(lambda db: db.scalars(latest.limit(TABLES_LOOKED_AT)).all())
    found: dict[str, Friend] = {}
    hosts: set[str] = set()
    for table in sorted(await hosted.store.summaries(ids), key=lambda table: -table.updated):
        sitters = table.seating.sitters
        for seat, sitter in enumerate(sitters, 1):
            hosts.update(sitter.players[:1] if sitter.at_this_computer else ())
            rivals = [other.name for other in sitters if other is not sitter and other.name]
            friend = Friend(table=table.id, seat=seat, name=sitter.name, rivals=rivals, played=table.updated)
            if sitter.players:
                found.setdefault(sitter.players[-1], friend)
    return [friend for player, friend in found.items() if player not in hosts]


async def issue(transactions: Transactions, hosted: Tables, table_id: str, seat: int) -> str:
    """The secret of a link for whoever came to that seat last."""
    found = await hosted.store.summaries([table_id])
    if not (found and seat in found[0].seating.seats and found[0].seating[seat].players):
        raise no_such("player")
    secret = new_token()
    row = {"digest": stored_as(secret), "player_id": found[0].seating[seat].players[-1]}
    await transactions.run(lambda db: insert_new(db, keys, row))
    return secret


async def tell_tables(hosted: Tables, player: str) -> None:
    for table in await hosted.store.summaries_of_player(player):
        if not table.standing.winners and not table.seating.is_solo:
            await hosted.reseat(table.id, partial(_told, player, table.standing.moves))


def _told(player: str, moves: int, seating: Seating) -> Seating:
    notes = [LinkNote(moves=moves, seat=at, what="opened", by=None) for at in seating.seats_of_player(player)]
    return seating.but(links=(*seating.links, *notes)) if len(seating.links) < MOST_LINK_NOTES else seating
