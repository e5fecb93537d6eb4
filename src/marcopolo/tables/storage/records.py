"""Uploaded records."""

import time

import sqlalchemy as sa

from marcopolo.tables.refusal import no_such
from marcopolo.tables.storage.inserting import insert_new
from marcopolo.tables.storage.schema import records
from marcopolo.tables.storage.store import Store
from marcopolo.tables.tokens import digest, is_id


async def add_record(store: Store, text: str) -> str:
    """The same record gets the same id, and the date of its last upload."""
    record_id = digest(text)[:32]

    def write(db: sa.Connection) -> None:
        if not insert_new(db, records, {"id": record_id, "text": text, "created": time.time()}):
            db.execute(sa.update(records).filter_by(id=record_id).values(created=time.time()))

    await store.run(write)
    return record_id


async def stored_record(store: Store, record_id: str) -> str:
    query = sa.select(records.c.text).where(records.c.id == record_id)
    text: str | None = await store.run(lambda db: db.scalar(query)) if is_id(record_id) else None
    if text is None:
        raise no_such("record")
    return text
