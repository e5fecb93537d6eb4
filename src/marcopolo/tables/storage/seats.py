"""Who holds the seats, which can be changed without replaying the game."""

import time
from collections.abc import Callable

import sqlalchemy as sa

from marcopolo.database.schema import presence, seats, tables
from marcopolo.tables.seats.seating import Seating
from marcopolo.tables.storage.rows import DAMAGE


def tables_of(player: str) -> sa.Select[str]:
    return sa.select(seats.c.table_id).where(seats.c.player_id == player).distinct()


def index_seats(db: sa.Connection, table_id: str, before: Seating | None, after: Seating) -> None:
    if before is after:
        return
    old, new = _holders(before) if before else set(), _holders(after)
    for seat, player in old - new:
        db.execute(sa.delete(seats).filter_by(table_id=table_id, seat=seat, player_id=player))
    for seat, player in new - old:
        db.execute(sa.insert(seats), {"table_id": table_id, "seat": seat, "player_id": player})


def reseat(db: sa.Connection, table_id: str, how: Callable[[Seating], Seating]) -> Seating | None:
    """A new version, if `how` changes anything. It must leave who plays, and whether, as it is.

    None for a table that is gone or damaged.
    """
    while row := db.execute(sa.select(tables.c.version, tables.c.seating).filter_by(id=table_id)).first():
        try:
            version, before = int(row.version), Seating.model_validate_json(row.seating)
        except DAMAGE:
            break
        after = how(before)
        if after == before:
            return after
        update = sa.update(tables).filter_by(id=table_id, version=row.version)
        if db.execute(update.values(version=version + 1, seating=after.model_dump_json())).rowcount:
            index_seats(db, table_id, before, after)
            return after
    return None


def see_now(db: sa.Connection, table_id: str, seat: int) -> None:
    """Somebody new has the seat, and has not been gone for any time."""
    db.execute(sa.update(presence).filter_by(table_id=table_id, seat=seat).values(until=time.time()))


def _holders(seating: Seating) -> set[tuple[int, str]]:
    return {(seat, player) for seat in seating.seats for player in seating[seat].players}
