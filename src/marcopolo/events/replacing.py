"""A missing member's seat goes to a bot or to another member. Table and event change in one transaction."""

from dataclasses import replace

import sqlalchemy as sa

from marcopolo.events.event import Event, Place
from marcopolo.events.queries import EVENTS
from marcopolo.events.rounds import check_players, sitter_for
from marcopolo.events.store import EventStore, Reading
from marcopolo.hosting.clients import Client
from marcopolo.hosting.refusal import Refusal
from marcopolo.tables.hosted import Tables
from marcopolo.tables.seats import seat_rules
from marcopolo.tables.seats.seating import ORGANISER, LinkNote, Note
from marcopolo.tables.storage.seats import see_now
from marcopolo.tables.table import Table


async def by_bot(
    store: EventStore, tables: Tables, client: Client, reading: Reading, member: int, place: Place, bot: str
) -> None:
    """The member can take the seat back, and sits out the next rounds until somebody says otherwise."""
    tables.check_offered(bot)
    client.check_thinking()
    live = await tables.cache.get(place.table_id)

    def handing(table: Table) -> Table:
        table.check_running()
        note = Note(moves=len(table.moves), seat=place.seat, bot=bot, by=ORGANISER)
        return table.reseated(seat_rules.handed(table.seating, note, live.absence(), wait=False))

    def resting(event: Event) -> Event:
        event.check_place(member, place)
        return event.resting(member, True)

    await tables.change(
        place.table_id, client, "", handing, lambda db: EVENTS.change_state(db, reading.id, resting)
    )
    store.on_changed(reading.id)


async def by_member(
    store: EventStore, tables: Tables, client: Client, reading: Reading, absent: int, place: Place, other: int
) -> None:
    """For good: the seat and its result become the other's, who starts with a fresh turn's time."""
    seat, sitter = place.seat, sitter_for(reading, other)
    live = await tables.cache.get(place.table_id)
    await tables.cache.sync([place.table_id])  # the player may be connected to another process
    now = await tables.cache.uptime.now()

    def replacing(table: Table) -> Table:
        table.check_running()
        if seat not in live.absence().away:
            raise Refusal("not_allowed", "only somebody who is away can be replaced")
        moves = len(table.moves)
        seating = table.seating.noting(Note(moves=moves, seat=seat, bot=None, by=ORGANISER))
        told = LinkNote(moves=moves, seat=seat, what="substituted", by=ORGANISER)
        table = table.reseated(seating.seating(seat, sitter).but(links=(*seating.links, told)))
        is_waited_for = table.seat == seat and not table.clock.stand_in
        return replace(table, clock=table.clock.at(now).next_turn()) if is_waited_for else table

    def crediting(db: sa.Connection) -> None:
        stored = EVENTS.change_state(db, reading.id, lambda event: event.substituted(absent, place, other))
        check_players(stored, reading, [other])
        see_now(db, place.table_id, seat)

    await tables.change(place.table_id, client, "", replacing, crediting)
    await tables.cache.sync([place.table_id])
    store.on_changed(reading.id)
