"""An event together with how its tables stand."""

from dataclasses import dataclass

from marcopolo.tables.events.event import Event, Round
from marcopolo.tables.players import Player
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.service import TableService
from marcopolo.tables.storage import events as storage
from marcopolo.tables.storage.events import StoredEvent
from marcopolo.tables.summary import TableSummary


@dataclass(frozen=True)
class Reading:
    id: str
    stored: StoredEvent
    tables: dict[str, TableSummary]

    @property
    def event(self) -> Event:
        return self.stored.event

    @property
    def is_playing(self) -> bool:
        return not all(map(self.has_ended, self.event.rounds))

    def is_over(self, table_id: str) -> bool:
        return table_id in self.tables and bool(self.tables[table_id].standing.winners)

    def has_ended(self, played: Round) -> bool:
        return all(map(self.is_over, played.table_ids))

    def is_sealed(self, played: Round) -> bool:
        return played.duplicate and not self.has_ended(played)

    def holders(self, member: int) -> tuple[str, ...]:
        """The key that joined, and those that hold the member's last seat, as after a new link."""
        joined, places = self.stored.players[member], list(self.event.places_of(member))
        for place in reversed(places):
            if table := self.tables.get(place.table_id):
                return tuple(dict.fromkeys((joined, *table.seating[place.seat].players)))
        return (joined,)

    def member_of(self, player: Player | None) -> int | None:
        if player is None:
            return None
        held = (each.number for each in self.event.members if player.id in self.holders(each.number))
        return self.stored.member_of(player.id) or next(held, None)

    def is_organiser(self, player: Player | None) -> bool:
        return player is not None and player.id == self.stored.organiser

    def check_organiser(self, player: Player | None) -> None:
        if not self.is_organiser(player):
            raise Refusal("not_allowed", "only the organiser can do that")


async def read(service: TableService, event_id: str) -> Reading:
    stored = await service.store.run(lambda db: storage.read(db, event_id))
    ids = [table_id for played in stored.event.rounds for table_id in played.table_ids]
    return Reading(event_id, stored, {table.id: table for table in await service.store.summaries(ids)})
