"""The help that a seat has had while its game ran. Noting it is no change of the table, so nobody is told."""

from collections.abc import Collection
from typing import get_args

import sqlalchemy as sa

from marcopolo.answers.seats import Aid
from marcopolo.database.inserting import holds_table, insert_new
from marcopolo.database.schema import aids
from marcopolo.database.transactions import Transactions

_IDS_A_QUERY = 500


def add_aid(db: sa.Connection, table_id: str, seat: int, aid: Aid) -> None:
    """Unless it is there, or the table is gone."""
    row = {"table_id": table_id, "seat": seat, "aid": aid}
    if not db.execute(sa.select(aids).filter_by(**row)).first() and holds_table(db, table_id):
        insert_new(db, aids, row)


async def aids_of(transactions: Transactions, table_ids: Collection[str]) -> dict[tuple[str, int], list[Aid]]:
    """By table and seat. A seat that has had none is left out."""

    def read(db: sa.Connection) -> dict[tuple[str, int], list[Aid]]:
        found: dict[tuple[str, int], list[Aid]] = {}
        wanted = list(table_ids)
        for first in range(0, len(wanted), _IDS_A_QUERY):
            query = sa.select(aids).where(aids.c.table_id.in_(wanted[first : first + _IDS_A_QUERY]))
            for table_id, seat, aid in db.execute(query).all():
                found.setdefault((table_id, seat), []).append(aid)
        return {key: [aid for aid in get_args(Aid.__value__) if aid in had] for key, had in found.items()}

    return await transactions.run(read)
