"""Bots finish a paused game, or those of a closed event. What a stopped server left undone is taken up."""

import asyncio
from contextlib import suppress

from marcopolo.events import queries, rounds
from marcopolo.events.store import EventStore, Reading
from marcopolo.hosting.clients import Client
from marcopolo.hosting.refusal import Refusal
from marcopolo.tables.hosted import Tables
from marcopolo.tables.seats.seating import ORGANISER, STAND_IN, Note
from marcopolo.tables.table import Table

RETRY_S = 5


async def close(store: EventStore, tables: Tables, client: Client, reading: Reading) -> None:
    """So the standings get their last word, and no seal stays."""
    if reading.is_playing:
        client.check_thinking()
    await store.change(reading.id, lambda event: event.but(closed=True))
    await read_settled(store, tables, client, reading.id)


async def finish_paused(
    store: EventStore, tables: Tables, client: Client, event_id: str, table_id: str
) -> None:
    """Everybody there has let a bot play, and the bots wait for one of them to come back."""

    def finishing(table: Table) -> Table:
        if not table.seating.all_bots:
            raise Refusal("not_allowed", "somebody is playing at that table")
        return _played_out(table)

    client.check_thinking()
    await tables.change(table_id, client, "", finishing)
    store.on_changed(event_id)


async def read_settled(store: EventStore, tables: Tables, client: Client, event_id: str) -> Reading:
    """The event, once its tables are as it says."""
    reading = await store.read(event_id)
    if any(played.secret for played in reading.event.rounds):
        await rounds.deal(store, tables, client, reading)
        reading = await store.read(event_id)
    running = [table for table in reading.tables.values() if not table.standing.winners]
    left = [table for table in running if reading.event.closed and not table.seating.played_out]
    for table in left:
        with suppress(Refusal):  # one damaged table must not hold up the others
            await tables.change(table.id, client, "", _played_out)
    return await store.read(event_id) if left else reading


async def settle_all(store: EventStore, tables: Tables, nobody: Client) -> None:
    """At the server's start."""
    while True:
        with suppress(Refusal):  # the database has said why
            for event_id in await store.run(queries.unfinished):
                await read_settled(store, tables, nobody, event_id)
            return
        await asyncio.sleep(RETRY_S)


def _played_out(table: Table) -> Table:
    if table.game.is_over:
        return table
    seating = table.seating
    for seat in seating.seats:
        bot = seating[seat].bot or STAND_IN
        seating = seating.noting(Note(moves=len(table.moves), seat=seat, bot=bot, by=ORGANISER))
    sitters = tuple(sitter.but(waits=False) for sitter in seating.sitters)
    return table.reseated(seating.but(sitters=sitters, played_out=True))
