"""Whether a move could be stored just now."""

import sqlalchemy as sa

from marcopolo.database.schema import entries, records, tables
from marcopolo.hosting.tokens import new_id


def try_writing(db: sa.Connection) -> None:
    """Takes a move's locks and writes to the disk, but leaves nothing. Reading would show neither fault."""
    for table in (tables, entries):
        db.execute(sa.update(table).where(sa.false()).values(version=0))
    probe = new_id()
    db.execute(sa.insert(records), {"id": probe, "text": "", "created": 0})
    db.execute(sa.delete(records).filter_by(id=probe))
