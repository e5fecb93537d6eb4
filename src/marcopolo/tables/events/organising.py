"""An event's making, its members, and what its organiser does about those who are missing."""

from collections.abc import Callable
from contextlib import suppress

from marcopolo.tables.events.event import Event, given_name
from marcopolo.tables.events.reading import Reading
from marcopolo.tables.events.rounds import sitter_for
from marcopolo.tables.limits import Client
from marcopolo.tables.players import Player
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.seats import handovers
from marcopolo.tables.seats.seating import ORGANISER, STAND_IN, LinkNote, Note
from marcopolo.tables.service import TableService
from marcopolo.tables.storage import events as storage
from marcopolo.tables.storage.events import StoredEvent
from marcopolo.tables.table import Settings, Table
from marcopolo.tables.tokens import Mint


async def create(
    service: TableService, client: Client, name: str, settings: Settings, player: Player, mint: Mint
) -> str:
    event_id, event = mint.id("event"), Event(name=given_name(name), settings=settings)
    service.new_tables.take(client)
    await service.store.run(lambda db: storage.add(db, event_id, player.id, event))
    return event_id


async def join(service: TableService, reading: Reading, name: str, player: Player) -> None:
    """A member who joins again stays as they are."""

    def joining(stored: StoredEvent) -> Event:
        return stored.event if stored.member_of(player.id) else stored.event.joined(name)

    if reading.member_of(player) is None:
        await service.store.run(lambda db: storage.change(db, reading.id, joining, player.id))


async def rest(service: TableService, reading: Reading, member: int, resting: bool) -> None:
    await _change(service, reading, lambda event: event.resting(member, resting))


async def remove(service: TableService, reading: Reading, member: int) -> None:
    await _change(service, reading, lambda event: event.without(member))


async def reissue(service: TableService, client: Client, reading: Reading, member: int, mint: Mint) -> str:
    place = reading.event.seat_now(member)
    return await handovers.reissue(service, client, place.table_id, None, place.seat, mint)


async def replace_by_bot(
    service: TableService, client: Client, reading: Reading, member: int, bot: str
) -> None:
    """The member can take the seat back, and sits out the next rounds until somebody says otherwise."""
    place = reading.event.seat_now(member)
    await handovers.hand_over(service, client, place.table_id, None, place.seat, bot)
    await rest(service, reading, member, True)


async def replace_by_member(
    service: TableService, client: Client, reading: Reading, absent: int, substitute: int
) -> None:
    """For good: the seat and its result become the substitute's, and the table is told."""
    place, sitter = (
        reading.event.seat_now(absent),
        sitter_for(reading, reading.event.member(substitute).number),
    )
    if reading.event.rounds[-1].has_seated(substitute):
        raise Refusal("not_allowed", "the substitute has already had a seat in this round")
    live = await service.cache.get(place.table_id)
    await service.cache.sync([place.table_id])  # the player may be connected to another process

    def replacing(table: Table) -> Table:
        seating, seat, moves = table.seating, place.seat, len(table.moves)
        if seating[seat].name == sitter.name:
            return table
        if table.game.is_over or seat not in live.absence().away:
            raise Refusal("not_allowed", "only somebody who is away from a running game can be replaced")
        seating = seating.noting(Note(moves=moves, seat=seat, bot=None, by=ORGANISER)).seating(seat, sitter)
        told = LinkNote(moves=moves, seat=seat, what="opened", by=None)
        return table.reseated(seating.but(links=(*seating.links, told)))

    await service.change(place.table_id, client, "", replacing)
    await _change(service, reading, lambda event: event.substituted(absent, substitute))


async def close(service: TableService, client: Client, reading: Reading) -> None:
    """Bots finish the games under way, so that the standings get their last word and no seal stays."""
    if reading.is_playing:
        service.thinking.check(client)
    await _change(service, reading, lambda event: event.but(closed=True))
    for table in reading.tables.values():
        for seat in () if table.standing.winners else table.seating.seats:
            if table.seating[seat].kind == "human":
                with suppress(Refusal):  # the game has just ended
                    bot = table.seating[seat].bot or STAND_IN
                    await handovers.hand_over(service, client, table.id, None, seat, bot)


async def _change(service: TableService, reading: Reading, how: Callable[[Event], Event]) -> None:
    await service.store.run(lambda db: storage.change(db, reading.id, lambda stored: how(stored.event)))
