"""A member's new link, for one who has lost their key. It opens once, and moves all their seats."""

import time
from collections.abc import Iterable
from functools import partial

import sqlalchemy as sa

from marcopolo.answers.seats import Joined
from marcopolo.database.schema import tables as table_rows
from marcopolo.events.event import Place
from marcopolo.events.queries import EVENTS
from marcopolo.events.store import EventStore, Reading
from marcopolo.hosting.clients import Keyholder
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import Mint, digest
from marcopolo.tables.hosted import Tables
from marcopolo.tables.lobby.finding import claim
from marcopolo.tables.seats.seating import LinkNote, Seating
from marcopolo.tables.storage.seats import reseat
from marcopolo.tables.summary import Standing


async def issue(store: EventStore, tables: Tables, reading: Reading, member: int, mint: Mint) -> str:
    """Nothing changes until it is opened."""
    if reading.event.club:
        raise Refusal("not_allowed", "the members of a club get their new links from the club")
    link = mint.token("link")
    await _check_away(tables, reading.running_places(member))
    await store.change(reading.id, lambda event: event.with_member(member, link=digest(link)))
    return link


async def _check_away(tables: Tables, places: list[Place]) -> None:
    await tables.cache.sync(ids := [place.table_id for place in places])
    statuses, now = await tables.store.statuses(ids), time.time()
    if any(it.table_id in statuses and statuses[it.table_id].until[it.seat] > now for it in places):
        raise Refusal("not_allowed", "that member has their table open")


async def open_link(store: EventStore, tables: Tables, event_id: str, link: str, player: Keyholder) -> None:
    def opening(db: sa.Connection) -> list[str]:
        member = EVENTS.lock(db, event_id).link_owner(link, player)
        return move_member(db, event_id, member, player) if member else []

    await tell(store, tables, [event_id], await store.run(opening))


async def open_at_table(
    store: EventStore, tables: Tables, table_id: str, link: str, player: Keyholder
) -> Joined | None:
    """The link opens at the member's table too, and gives their token there. None for any other link."""
    seating = (await tables.cache.open(table_id)).table.seating
    if not seating.event:
        return None
    event = (await store.read(seating.event)).event
    member = event.linked(link)
    for place in event.places_of(member) if member else ():
        if place.table_id == table_id:
            await open_link(store, tables, seating.event, link, player)
            token = (await claim(tables, table_id, player, []))["tokens"][place.seat - 1]
            return {"seat": place.seat, "token": token} if token else None
    return None


def move_member(db: sa.Connection, event_id: str, member: int, player: Keyholder) -> list[str]:
    """To the player, who alone then holds the member's seats. Returns their tables."""
    before = EVENTS.lock(db, event_id).players[member]
    event = EVENTS.change(db, event_id, lambda stored: stored.relinked(member, player)).state
    places = list(event.places_of(member))
    for place in places:
        if text := db.scalar(sa.select(table_rows.c.standing).filter_by(id=place.table_id)):
            standing = Standing.model_validate_json(text)
            reseat(db, place.table_id, partial(_moved, place.seat, standing, before, player.id))
    return [place.table_id for place in places]


async def tell(store: EventStore, tables: Tables, event_ids: Iterable[str], table_ids: Iterable[str]) -> None:
    for table_id in table_ids:
        await tables.cache.catch_up(table_id)
    for event_id in event_ids:
        store.on_changed(event_id)


def _moved(seat: int, standing: Standing, before: str, player: str, seating: Seating) -> Seating:
    """The moves that the lost key has made go along. The table is told while its goals are a secret."""
    movers = tuple(
        mover.model_copy(update={"player": player}) if (mover.seat, mover.player) == (seat, before) else mover
        for mover in seating.movers
    )
    told = LinkNote(moves=standing.moves, seat=seat, what="opened", by=None)
    links = seating.links if standing.winners and not seating.duplicate else (*seating.links, told)
    sitter = seating[seat].but(digests=(), link=None, players=(player,))
    return seating.seating(seat, sitter).but(movers=movers, links=links)
