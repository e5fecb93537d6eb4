"""What a club's events have come to. An event is read again only when it changes, or a game of it ends."""

from collections import defaultdict
from typing import NamedTuple

import sqlalchemy as sa
from cachetools import LRUCache

from marcopolo.clubs.club import Club
from marcopolo.database.schema import event_tables, events, tables
from marcopolo.events.event import Event
from marcopolo.events.standings import results_of
from marcopolo.events.store import EventStore, Reading

REMEMBERED_EVENTS = 2048


class Finish(NamedTuple):
    """A member's game that counts."""

    member: int
    place: int
    vp: int
    points: float


class PlayedTable(NamedTuple):
    ended: float
    finishes: tuple[Finish, ...]


class EventHistory(NamedTuple):
    event: Event
    running: frozenset[str]  # the ids of its unfinished tables
    outcomes: list[PlayedTable]


class Histories:
    def __init__(self, store: EventStore) -> None:
        self._store = store
        self._known: LRUCache[str, tuple[str, EventHistory]] = LRUCache(REMEMBERED_EVENTS)

    async def of(self, club: Club) -> dict[str, EventHistory]:
        """By event, the oldest first."""
        ids = club.event_ids
        states, running = await self._store.run(lambda db: _marks(db, ids))
        found = {}
        for event_id in ids:
            state, history = self._known.get(event_id, ("", None))
            if not history or state != states[event_id] or history.running != running[event_id]:
                reading = await self._store.read(event_id)
                history = EventHistory(reading.event, frozenset(running[event_id]), _outcomes(reading))
                self._known[event_id] = states[event_id], history
            found[event_id] = history
        return found


def _marks(db: sa.Connection, ids: list[str]) -> tuple[dict[str, str], dict[str, set[str]]]:
    """By event: its stored state, and its unfinished tables."""
    states = {row.id: row.state for row in db.execute(sa.select(events).where(events.c.id.in_(ids)))}
    running = defaultdict(set)
    query = sa.select(event_tables).join_from(event_tables, tables)
    for row in db.execute(query.where(event_tables.c.event_id.in_(ids), ~tables.c.is_over)):
        running[row.event_id].add(row.table_id)
    return states, running


def _outcomes(reading: Reading) -> list[PlayedTable]:
    by_table = defaultdict(list)
    for member in reading.event.members:
        for result in results_of(reading, member.number):
            if result["counts"]:
                table_id = reading.event.placing(result["round"], result["table"]).id
                by_table[table_id].append(
                    Finish(member.number, result["place"], result["vp"], result["points"])
                )
    return [PlayedTable(reading.tables[key].updated, tuple(finishes)) for key, finishes in by_table.items()]
