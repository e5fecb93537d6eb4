"""Events, and whose they are."""

import time
from collections.abc import Callable
from typing import NamedTuple

import sqlalchemy as sa

from marcopolo.database.inserting import insert_new
from marcopolo.database.schema import event_members, event_tables, events
from marcopolo.events.event import Event
from marcopolo.hosting.refusal import no_such
from marcopolo.hosting.tokens import is_id
from marcopolo.tables.storage.seats import tables_of

MOST_LISTED = 100


class StoredEvent(NamedTuple):
    event: Event
    organiser: str
    players: dict[int, str]  # by member

    def member_of(self, player: str) -> int | None:
        return min((member for member, whose in self.players.items() if whose == player), default=None)


def add(db: sa.Connection, event_id: str, organiser: str, event: Event) -> None:
    """Unless one with that id is there."""
    row = {"id": event_id, "player_id": organiser, "state": event.model_dump_json(), "created": time.time()}
    insert_new(db, events, row)


def read(db: sa.Connection, event_id: str) -> StoredEvent:
    # In one statement, so that nobody joins in between.
    query = (
        sa.select(events.c.state, events.c.player_id, event_members.c.member, event_members.c.player_id)
        .outerjoin_from(events, event_members, events.c.id == event_members.c.event_id)
        .where(events.c.id == event_id)
    )
    rows = db.execute(query).all() if is_id(event_id) else []
    if not rows:
        raise no_such("event")
    players = {member: player for _, _, member, player in rows if member}
    return StoredEvent(Event.model_validate_json(rows[0][0]), rows[0][1], players)


def change(
    db: sa.Connection, event_id: str, how: Callable[[StoredEvent], Event], newcomer: str | None = None
) -> Event:
    """One change at a time. A member whom `how` adds is the player `newcomer`."""
    update = sa.update(events).filter_by(id=event_id)
    db.execute(update.values(created=events.c.created))  # takes the lock, on SQLite too
    stored = read(db, event_id)
    event = how(stored)
    db.execute(update.values(state=event.model_dump_json()))
    members = {member.number for member in event.members}
    for member in stored.players.keys() - members:
        db.execute(sa.delete(event_members).filter_by(event_id=event_id, member=member))
    for member in members - stored.players.keys():
        db.execute(sa.insert(event_members), {"event_id": event_id, "member": member, "player_id": newcomer})
    return event


def keep_tables(db: sa.Connection, event_id: str, round_number: int) -> None:
    """That round's tables have all been made, so its secret is no longer needed here."""
    event = change(db, event_id, lambda stored: stored.event.with_round(round_number, secret=None))
    for table_id in event.rounds[round_number - 1].table_ids:
        insert_new(db, event_tables, {"table_id": table_id, "event_id": event_id})


def of_player(db: sa.Connection, player: str) -> list[tuple[str, str, Event]]:
    """The id, the organiser and the state of those that the player has a part in, latest first."""
    joined = sa.select(event_members.c.event_id).filter_by(player_id=player)
    seated = sa.select(event_tables.c.event_id).where(event_tables.c.table_id.in_(tables_of(player)))
    own = sa.or_(events.c.player_id == player, events.c.id.in_(joined), events.c.id.in_(seated))
    rows = db.execute(sa.select(events).where(own).order_by(events.c.created.desc()).limit(MOST_LISTED))
    return [(row.id, row.player_id, Event.model_validate_json(row.state)) for row in rows]
