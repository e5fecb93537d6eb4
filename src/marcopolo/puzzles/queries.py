"""Where players stand with the puzzles that they have tried."""

import sqlalchemy as sa

from marcopolo.database.inserting import holds_table, insert_new
from marcopolo.database.schema import attempts
from marcopolo.database.transactions import Transactions
from marcopolo.puzzles.schedule import Repetition, after_attempt

_REPETITION = attempts.c[Repetition._fields]


async def repetitions_of(
    transactions: Transactions, player: str, only: str | None = None
) -> dict[str, Repetition]:
    query = sa.select(attempts.c.puzzle, *_REPETITION).filter_by(player_id=player)
    query = query.filter_by(puzzle=only) if only else query
    return {
        row.puzzle: Repetition(*row[1:]) for row in await transactions.run(lambda db: db.execute(query).all())
    }


async def note_attempt(
    transactions: Transactions, player: str, puzzle: str, table_id: str | None, solved: bool, now: float
) -> Repetition:
    """Safe to repeat: once it is noted, the puzzle is not due."""
    key = {"player_id": player, "puzzle": puzzle}

    def write(db: sa.Connection) -> Repetition:
        first = after_attempt(None, solved, now)
        if table_id and not holds_table(db, table_id):
            return first
        if insert_new(db, attempts, {**key, "table_id": table_id, **first._asdict()}):
            return first
        before = Repetition(*db.execute(sa.select(*_REPETITION).filter_by(**key).with_for_update()).one())
        repetition = after_attempt(before, solved, now)
        db.execute(sa.update(attempts).filter_by(**key).values(repetition._asdict()))
        return repetition

    return await transactions.run(write)
