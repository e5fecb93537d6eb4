"""An event's making, its members, and what its organiser does about those who are missing."""

from collections.abc import Callable
from contextlib import suppress

from marcopolo.events.event import Event, given_name
from marcopolo.events.queries import StoredEvent
from marcopolo.events.reading import EventStore, Reading
from marcopolo.events.rounds import sitter_for
from marcopolo.hosting.clients import Client, Player
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import Mint
from marcopolo.tables.hosted import Tables
from marcopolo.tables.lobby import handovers
from marcopolo.tables.seats.seating import ORGANISER, STAND_IN, LinkNote, Note
from marcopolo.tables.table import Settings, Table


async def create(
    store: EventStore, client: Client, name: str, settings: Settings, player: Player, mint: Mint
) -> str:
    event_id, event = mint.id("event"), Event(name=given_name(name), settings=settings)
    client.count_new_table()
    await store.add(event_id, player, event)
    return event_id


async def join(store: EventStore, reading: Reading, name: str, player: Player) -> None:
    """A member who joins again stays as they are."""

    def joining(stored: StoredEvent) -> Event:
        return stored.event if stored.member_of(player.id) else stored.event.joined(name)

    if reading.member_of(player) is None:
        await store.change(reading.id, joining, player.id)


async def rest(store: EventStore, reading: Reading, member: int, resting: bool) -> None:
    await _change(store, reading, lambda event: event.resting(member, resting))


async def remove(store: EventStore, reading: Reading, member: int) -> None:
    await _change(store, reading, lambda event: event.without(member))


async def reissue(tables: Tables, client: Client, reading: Reading, member: int, mint: Mint) -> str:
    place = reading.event.seat_now(member)
    return await handovers.reissue(tables, client, place.table_id, None, place.seat, mint)


async def replace_by_bot(
    store: EventStore, tables: Tables, client: Client, reading: Reading, member: int, bot: str
) -> None:
    """The member can take the seat back, and sits out the next rounds until somebody says otherwise."""
    place = reading.event.seat_now(member)
    await handovers.hand_over(tables, client, place.table_id, None, place.seat, bot, wait=False)
    await rest(store, reading, member, True)


async def replace_by_member(
    store: EventStore, tables: Tables, client: Client, reading: Reading, absent: int, substitute: int
) -> None:
    """For good: the seat and its result become the substitute's, and the table is told."""
    place, sitter = (
        reading.event.seat_now(absent),
        sitter_for(reading, reading.event.member(substitute).number),
    )
    if reading.event.rounds[-1].has_seated(substitute):
        raise Refusal("not_allowed", "the substitute has already had a seat in this round")
    live = await tables.cache.get(place.table_id)
    await tables.cache.sync([place.table_id])  # the player may be connected to another process

    def replacing(table: Table) -> Table:
        seating, seat, moves = table.seating, place.seat, len(table.moves)
        if seating[seat].name == sitter.name:
            return table
        if table.game.is_over or seat not in live.absence().away:
            raise Refusal("not_allowed", "only somebody who is away from a running game can be replaced")
        seating = seating.noting(Note(moves=moves, seat=seat, bot=None, by=ORGANISER)).seating(seat, sitter)
        told = LinkNote(moves=moves, seat=seat, what="opened", by=None)
        return table.reseated(seating.but(links=(*seating.links, told)))

    await tables.change(place.table_id, client, "", replacing)
    await _change(store, reading, lambda event: event.substituted(absent, substitute))


async def close(store: EventStore, tables: Tables, client: Client, reading: Reading) -> None:
    """Bots finish the games under way, so that the standings get their last word and no seal stays."""
    if reading.is_playing:
        client.check_thinking()
    await _change(store, reading, lambda event: event.but(closed=True))
    for table in reading.tables.values():
        for seat in () if table.standing.winners else table.seating.seats:
            if table.seating[seat].kind == "human":
                with suppress(Refusal):  # the game has just ended
                    bot = table.seating[seat].bot or STAND_IN
                    await handovers.hand_over(tables, client, table.id, None, seat, bot, wait=False)


async def _change(store: EventStore, reading: Reading, how: Callable[[Event], Event]) -> None:
    await store.change(reading.id, lambda stored: how(stored.event))
