"""Players and their keys."""

import time
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from marcopolo.database.inserting import insert_new
from marcopolo.database.schema import keys, metadata, players
from marcopolo.hosting.tokens import new_id
from marcopolo.tables.seats.seating import Seating
from marcopolo.tables.storage.seats import reseat, tables_of


def owner_of(db: sa.Connection, digest: str) -> str | None:
    owner: str | None = db.scalar(sa.select(keys.c.player_id).filter_by(digest=digest))
    return owner


def add_key(db: sa.Connection, digest: str, player: str | None) -> str | None:
    """For that player, or a new one. Returns whose the key is: a known one stays as it was."""
    if insert_new(db, keys, {"digest": digest, "player_id": player}) and player is None:
        player = new_id()
        db.execute(sa.insert(players), {"id": player, "created": time.time()})
        db.execute(sa.update(keys).filter_by(digest=digest).values(player_id=player))
    return owner_of(db, digest)


def revoke(db: sa.Connection, player: str, kept_digest: str, how: Callable[[Seating], Seating]) -> list[str]:
    """The player's other keys. Returns their tables, which `how` has changed."""
    if not _lock(db, player) or owner_of(db, kept_digest) != player:
        return []
    others = sa.update(keys).where(keys.c.player_id == player, keys.c.digest != kept_digest)
    db.execute(others.values(player_id=None))
    return _reseat_all(db, player, how)


def merge(db: sa.Connection, gone: str, kept: str) -> list[str]:
    """Every row of `gone` moves to `kept`. Returns the tables whose seats have changed.

    Of two rows that would have the same primary or unique key, that of `kept` stays. A column that needs more
    has `info={"merge": function}`, which is called first, with the connection, `gone` and `kept`.
    """
    if not _lock(db, gone, kept):
        return []
    changed = _reseat_all(db, gone, lambda seating: seating.renamed(gone, kept))
    for table in metadata.sorted_tables:
        for column in table.columns:
            if column.references(players.c.id):
                _move(db, column, gone, kept)
    db.execute(sa.delete(players).filter_by(id=gone))
    return changed


def absorb(db: sa.Connection, gone: str, kept: str) -> list[str]:
    """A merge that the keys of `gone` do not survive."""
    if not _lock(db, gone, kept):
        return []
    db.execute(sa.update(keys).filter_by(player_id=gone).values(player_id=None))
    return merge(db, gone, kept)


def _move(db: sa.Connection, column: sa.Column[Any], gone: str, kept: str) -> None:
    table, twin = column.table, column.table.alias()
    if special := column.info.get("merge"):
        special(db, gone, kept)
    for key in table.constraints:
        if isinstance(key, sa.PrimaryKeyConstraint | sa.UniqueConstraint) and column.name in key.columns:
            same = (twin.c[part.name] == (kept if part is column else part) for part in key.columns)
            db.execute(sa.delete(table).where(column == gone, sa.exists().where(*same).correlate(table)))
    db.execute(sa.update(table).where(column == gone).values({column: kept}))


def _lock(db: sa.Connection, *ids: str) -> bool:
    """Until the commit, nothing is added to these players. False if one has just been merged away."""
    which = players.c.id.in_(ids)
    locked = db.scalars(sa.select(players.c.id).where(which).order_by(players.c.id).with_for_update()).all()
    # SQLite takes its lock with the first write.
    touched = db.execute(sa.update(players).where(which).values(created=players.c.created)).rowcount
    return len(locked) == touched == len(ids)


def _reseat_all(db: sa.Connection, player: str, how: Callable[[Seating], Seating]) -> list[str]:
    return [table_id for table_id in sorted(db.scalars(tables_of(player))) if reseat(db, table_id, how)]
