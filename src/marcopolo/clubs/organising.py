"""What changes a club. Its events follow in the same transaction, with the club's lock taken first."""

from collections.abc import Callable, Sequence
from functools import partial

import sqlalchemy as sa

from marcopolo.clubs.club import CLUBS, Club
from marcopolo.database.schema import event_members
from marcopolo.events import queries, relinking
from marcopolo.events.event import Event
from marcopolo.events.names import given_name
from marcopolo.events.queries import EVENTS
from marcopolo.events.register import Stored, already_member
from marcopolo.events.roster import MOST_MEMBERS, Member
from marcopolo.events.store import EventStore
from marcopolo.hosting.clients import Client, Keyholder
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import Mint, digest
from marcopolo.tables.hosted import Tables


async def create(store: EventStore, client: Client, name: str, player: Keyholder, mint: Mint) -> str:
    club_id, club = mint.id("club"), Club(name=given_name(name))
    client.count_new_table()
    await store.run(lambda db: CLUBS.add(db, club_id, player.id, club))
    return club_id


async def read(store: EventStore, club_id: str) -> Stored[Club]:
    return await store.run(lambda db: CLUBS.read(db, club_id))


async def change(store: EventStore, club_id: str, how: Callable[[Club], Club]) -> None:
    await store.run(lambda db: CLUBS.change_state(db, club_id, how))


async def add_event(store: EventStore, club_id: str, event_id: str, event: Event, player: Keyholder) -> None:
    """With every member entered, and the choices for a round that the club made last."""

    def adding(db: sa.Connection) -> None:
        club = CLUBS.lock(db, club_id)
        club.check_organiser(player)
        earlier = club.state.event_ids
        choices = EVENTS.read(db, earlier[-1]).state.choices if earlier else None

        def entering(stored: Stored[Event]) -> Stored[Event]:
            for member in club.state.members:
                if not member.resting:
                    stored = _entered(member, club.players[member.number], event.sign_up, stored)
            return stored

        if EVENTS.add(db, event_id, player.id, event.but(club=(club_id, club.state.name), choices=choices)):
            CLUBS.change_state(db, club_id, lambda it: it.with_event(event_id))
            EVENTS.change(db, event_id, entering)

    await store.run(adding)


async def join(
    store: EventStore, club_id: str, name: str, player: Keyholder, through: str | None = None
) -> None:
    """A newcomer is entered in the open events that have room. `through` is one that they ask to play in."""

    def joining(db: sa.Connection) -> list[str]:
        is_new = CLUBS.lock(db, club_id).member_of(player) is None
        club = CLUBS.change(db, club_id, lambda stored: stored.joined(name, player))
        member = club.state.member(club.member_of(player) or 0)

        def entering(stored: Stored[Event]) -> Stored[Event]:
            event = stored.state
            if stored.id != through and (event.closed or len(event.members) >= MOST_MEMBERS):
                return stored
            return _entered(member, player.id, event.sign_up and stored.id != through, stored)

        entered = {*(queries.still_open(db, club.state.event_ids) if is_new else ()), through}
        for event_id in (ids := sorted(filter(None, entered))):
            EVENTS.change(db, event_id, entering)
        return ids

    for event_id in await store.run(joining):
        store.on_changed(event_id)


async def remove(store: EventStore, club_id: str, member: int) -> None:
    """Only somebody who has never had a seat."""

    def removing(db: sa.Connection) -> Sequence[str]:
        club = CLUBS.change_state(db, club_id, lambda it: it.without(member))
        return _strike_off(db, club.state, member)

    for event_id in await store.run(removing):
        store.on_changed(event_id)


async def issue_link(store: EventStore, club_id: str, member: int, mint: Mint) -> str:
    link = mint.token("link")
    await change(store, club_id, lambda club: club.with_member(member, link=digest(link)))
    return link


async def open_link(store: EventStore, tables: Tables, club_id: str, link: str, player: Keyholder) -> None:
    """The member moves to the player, in the club and in all its events."""

    def opening(db: sa.Connection) -> tuple[Sequence[str], list[str]]:
        club = CLUBS.lock(db, club_id)
        member, second_name = club.link_owner(link, player), club.member_of(player)
        if member is None:
            return [], []
        try:
            left = _strike_off(db, club.state, second_name) if second_name and second_name != member else []
        except Refusal:
            raise already_member() from None
        CLUBS.change(db, club_id, lambda stored: stored.relinked(member, player))
        own = _events_of(db, club.state, member)
        return [*left, *own], [it for each in own for it in relinking.move_member(db, each, member, player)]

    await relinking.tell(store, tables, *await store.run(opening))


def _entered(member: Member, player: str, resting: bool, stored: Stored[Event]) -> Stored[Event]:
    if member.number in stored.players:
        return stored
    event = stored.state.entered(member.number, member.name, resting)
    return stored.having(event).giving(member.number, player)


def _strike_off(db: sa.Connection, club: Club, member: int) -> Sequence[str]:
    for event_id in (ids := _events_of(db, club, member)):
        EVENTS.change_state(db, event_id, partial(Event.without, number=member))
    return ids


def _events_of(db: sa.Connection, club: Club, member: int) -> Sequence[str]:
    query = sa.select(event_members.c.event_id).filter_by(member=member)
    return sorted(db.scalars(query.where(event_members.c.event_id.in_(club.event_ids))))
