"""Where players stand with the puzzles that they have tried."""

import sqlalchemy as sa

from marcopolo.improving.schedule import Standing, after_attempt
from marcopolo.tables.storage.inserting import holds_table, insert_new
from marcopolo.tables.storage.schema import attempts
from marcopolo.tables.storage.transactions import Transactions

_STANDING = attempts.c[Standing._fields]


async def standings_of(store: Transactions, player: str, only: str | None = None) -> dict[str, Standing]:
    query = sa.select(attempts.c.puzzle, *_STANDING).filter_by(player_id=player)
    query = query.filter_by(puzzle=only) if only else query
    return {row.puzzle: Standing(*row[1:]) for row in await store.run(lambda db: db.execute(query).all())}


async def note_attempt(
    store: Transactions, player: str, puzzle: str, table_id: str | None, solved: bool, now: float
) -> Standing:
    """Safe to repeat: once it is noted, the puzzle is not due."""
    key = {"player_id": player, "puzzle": puzzle}

    def write(db: sa.Connection) -> Standing:
        first = after_attempt(None, solved, now)
        if table_id and not holds_table(db, table_id):
            return first
        if insert_new(db, attempts, {**key, "table_id": table_id, **first._asdict()}):
            return first
        before = Standing(*db.execute(sa.select(*_STANDING).filter_by(**key).with_for_update()).one())
        standing = after_attempt(before, solved, now)
        db.execute(sa.update(attempts).filter_by(**key).values(standing._asdict()))
        return standing

    return await store.run(write)
