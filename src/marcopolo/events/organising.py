"""An event's making, and its members' coming and going."""

from marcopolo.events.event import Event
from marcopolo.events.names import given_name
from marcopolo.events.queries import EVENTS
from marcopolo.events.reading import EventStore
from marcopolo.hosting.clients import Client, Player
from marcopolo.hosting.tokens import Mint
from marcopolo.tables.table import Settings


async def create(
    store: EventStore, client: Client, name: str, settings: Settings, player: Player, mint: Mint
) -> str:
    event_id, event = mint.id("event"), Event(name=given_name(name), settings=settings)
    client.count_new_table()
    await store.run(lambda db: EVENTS.add(db, event_id, player.id, event))
    return event_id


async def join(store: EventStore, event_id: str, name: str, player: Player) -> None:
    await store.run(lambda db: EVENTS.change(db, event_id, lambda stored: stored.joined(name, player)))
    store.on_changed(event_id)
