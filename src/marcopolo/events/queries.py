"""Events in the database, and their tables."""

from collections.abc import Collection, Iterable, Sequence

import sqlalchemy as sa

from marcopolo.database.inserting import insert_new
from marcopolo.database.schema import event_members, event_tables, events, tables
from marcopolo.events.event import Event
from marcopolo.events.register import Register

EVENTS = Register("event", Event, events, event_members)
# No name can pass for this, since its quotes are escaped.
_IS_CLOSED = events.c.state.contains('"closed":true')


def keep_tables(db: sa.Connection, event_id: str, table_ids: Iterable[str]) -> None:
    for table_id in table_ids:
        insert_new(db, event_tables, {"table_id": table_id, "event_id": event_id})


def forget_tables(db: sa.Connection, table_ids: Collection[str]) -> None:
    db.execute(sa.delete(event_tables).where(event_tables.c.table_id.in_(table_ids)))


def still_open(db: sa.Connection, event_ids: Collection[str]) -> Sequence[str]:
    return db.scalars(sa.select(events.c.id).where(events.c.id.in_(event_ids), ~_IS_CLOSED)).all()


def of_tables(db: sa.Connection, table_ids: Collection[str]) -> dict[str, Event]:
    """The events that these tables are part of, by id."""
    ids = sa.select(event_tables.c.event_id).where(event_tables.c.table_id.in_(table_ids))
    rows = db.execute(sa.select(events.c.id, events.c.state).where(events.c.id.in_(ids)))
    return {row.id: Event.model_validate_json(row.state) for row in rows}


def unfinished(db: sa.Connection) -> Sequence[str]:
    """Those that are closed with games under way, or of which a round has not been dealt to the end."""
    playing = sa.select(event_tables.c.event_id).join_from(event_tables, tables).where(~tables.c.is_over)
    closing = _IS_CLOSED & events.c.id.in_(playing)
    return db.scalars(sa.select(events.c.id).where(closing | events.c.state.contains('"secret":"'))).all()
