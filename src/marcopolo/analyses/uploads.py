"""Records that were uploaded before there were analyses. No new ones are made, but their links still open."""

import sqlalchemy as sa

from marcopolo.database.schema import records
from marcopolo.database.transactions import Transactions
from marcopolo.hosting.refusal import no_such
from marcopolo.hosting.tokens import is_id


async def stored_record(transactions: Transactions, record_id: str) -> str:
    query = sa.select(records.c.text).where(records.c.id == record_id)
    text: str | None = await transactions.run(lambda db: db.scalar(query)) if is_id(record_id) else None
    if text is None:
        raise no_such("record")
    return text
