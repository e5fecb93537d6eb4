"""An event's making, and its members' coming and going."""

from marcopolo.events.event import Event
from marcopolo.events.queries import EVENTS
from marcopolo.events.reading import EventStore
from marcopolo.hosting.clients import Keyholder


async def create(store: EventStore, event_id: str, event: Event, player: Keyholder) -> None:
    await store.run(lambda db: EVENTS.add(db, event_id, player.id, event))


async def join(store: EventStore, event_id: str, name: str, player: Keyholder) -> None:
    await store.run(lambda db: EVENTS.change(db, event_id, lambda stored: stored.joined(name, player)))
    store.on_changed(event_id)
