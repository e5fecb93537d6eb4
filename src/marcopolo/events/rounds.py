"""The start of a round. It is stored first and dealt after, so an interrupted dealing can be finished."""

import asyncio
from random import Random
from typing import NamedTuple

from marcopolo.events import pairing
from marcopolo.events.event import MOST_ROUNDS, Event, Placing, Round
from marcopolo.events.queries import StoredEvent
from marcopolo.events.reading import EventStore, Reading
from marcopolo.hosting.chance import chance
from marcopolo.hosting.clients import Client
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import Mint, new_id
from marcopolo.record.deal import shuffle_deal
from marcopolo.tables.dealing import empty_table
from marcopolo.tables.hosted import Tables
from marcopolo.tables.seats.duplicate import Duplicate
from marcopolo.tables.seats.seating import STAND_IN, LinkNote, Seating, Sitter, bot_sitter
from marcopolo.tables.table import Table


class RoundWish(NamedTuple):
    number: int
    size: int
    bot: str | None  # who fills the tables up
    duplicate: bool


async def start(store: EventStore, client: Client, reading: Reading, wish: RoundWish) -> None:
    """A round that has been started stays as it is."""
    event = reading.event
    if wish.number <= len(event.rounds):
        return
    event.check_open()
    if wish.number > MOST_ROUNDS:
        raise Refusal("event_full", f"an event has at most {MOST_ROUNDS} rounds")
    if wish.number > len(event.rounds) + 1:
        raise Refusal("bad_request", f"the next round is number {len(event.rounds) + 1}")
    if reading.is_playing:
        raise Refusal("round_running", "the last round is still being played")
    if wish.bot:
        client.check_thinking()
    drawn = await asyncio.to_thread(_drawn, event, wish)
    client.check_new_tables(len(drawn.tables))

    def starting(stored: StoredEvent) -> Event:
        latest = stored.event
        if wish.number <= len(latest.rounds):
            return latest
        latest.check_open()
        if not all(each.number in stored.players for each in event.members):
            raise Refusal("stale", "a member was removed meanwhile")
        return latest.but(rounds=(*latest.rounds, drawn))

    await store.change(reading.id, starting)


async def read_dealt(store: EventStore, tables: Tables, client: Client, event_id: str) -> Reading:
    """The event, once the tables of its latest round have all been made."""
    reading = await store.read(event_id)
    rounds = reading.event.rounds
    if not rounds or not (secret := rounds[-1].secret):
        return reading
    for at, placing in enumerate(rounds[-1].tables):
        if placing.id not in reading.tables:
            await tables.add(_dealt(reading, at, secret), client)
    await store.keep_tables(event_id, len(rounds))
    return await store.read(event_id)


def sitter_for(reading: Reading, member: int) -> Sitter:
    return Sitter(kind="human", name=reading.event.member(member).name, players=reading.holders(member))


def _drawn(event: Event, wish: RoundWish) -> Round:
    present = [each.number for each in sorted(event.members, key=lambda each: each.lot) if not each.resting]
    count = pairing.table_count(len(present), wish.size, bots=wish.bot is not None)
    past = [[table.members for table in played.tables] for played in event.rounds]
    groups = pairing.seated(present, count, past, Random(chance("pairing", present, past).getrandbits(64)))
    seats = wish.size if wish.bot else 0
    tables = tuple(Placing(id=new_id(), members=(*group, *[None] * (seats - len(group)))) for group in groups)
    secret = f"{chance('round', event.name, wish.number).getrandbits(192):x}"
    return Round(tables=tables, duplicate=wish.duplicate, bot=wish.bot, secret=secret)


def _dealt(reading: Reading, at: int, secret: str) -> Table:
    played, settings = reading.event.rounds[-1], reading.event.settings
    placing = played.tables[at]
    sitters = [
        sitter_for(reading, member) if member else bot_sitter(played.bot or STAND_IN)
        for member in placing.members
    ]
    seating = Seating.of(sitters, organised=True).but(
        event=reading.id,
        duplicate=Duplicate(secret=secret, tables=played.table_ids) if played.duplicate else None,
        links=tuple(
            LinkNote(moves=0, seat=seat, what="kept", by=None)
            for seat, member in enumerate(placing.members, 1)
            if member and _came_by_link(reading, member)
        ),
    )
    shuffle = Random(Mint(secret).token("deal", 0 if played.duplicate else at))
    rules = settings.model_dump(include={"characters", "fee", "goal_choice", "random_incomes"})
    deal = shuffle_deal(len(sitters), shuffle.randrange, **rules)
    settings = settings.model_copy(update={"hints": bool(settings.hints) and not played.duplicate})
    return empty_table(placing.id, deal, settings, seating).started()


def _came_by_link(reading: Reading, member: int) -> bool:
    """Whoever opened a new link to the member's seat comes along, so the new table is told too."""
    return len(reading.holders(member)) > 1 and any(
        note.seat == place.seat
        for place in reading.event.places_of(member)
        if place.table_id in reading.tables
        for note in reading.tables[place.table_id].seating.links
    )
