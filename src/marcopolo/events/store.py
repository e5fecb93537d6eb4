"""Events as they are read and changed. A reading is an event together with how its tables stand."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from cachetools import LRUCache

from marcopolo.database.transactions import Transactions
from marcopolo.events.event import Event, Place, Result, Round
from marcopolo.events.queries import EVENTS
from marcopolo.events.register import Stored
from marcopolo.hosting.clients import Keyholder
from marcopolo.hosting.refusal import Refusal
from marcopolo.tables.authors import main_bots
from marcopolo.tables.storage.store import TableStore
from marcopolo.tables.summary import TableSummary

REMEMBERED_TABLES = 4096


@dataclass(frozen=True)
class Reading:
    stored: Stored[Event]
    tables: dict[str, TableSummary]
    bots: dict[str, list[str | None]]  # by table and seat, as `main_bots` has them

    @property
    def id(self) -> str:
        return self.stored.id

    @property
    def event(self) -> Event:
        return self.stored.state

    @property
    def is_playing(self) -> bool:
        return not all(map(self.has_ended, self.event.rounds))

    def is_over(self, table_id: str) -> bool:
        return table_id in self.tables and bool(self.tables[table_id].standing.winners)

    def has_ended(self, played: Round) -> bool:
        return all(map(self.is_over, played.table_ids))

    def is_sealed(self, played: Round) -> bool:
        return played.duplicate and not self.has_ended(played)

    def played_result(self, table_id: str) -> Result:
        """Before any correction."""
        standing, counts = self.tables[table_id].standing, tuple(not bot for bot in self.bots[table_id])
        return Result(scores=standing.scores, winners=standing.winners, counts=counts)

    def running_places(self, member: int) -> list[Place]:
        return [place for place in self.event.places_of(member) if not self.is_over(place.table_id)]

    def running_place(self, member: int, round_number: int | None) -> Place:
        """In that round, or the first."""
        for place in self.running_places(member):
            if round_number in (None, place.round):
                return place
        raise Refusal("not_allowed", "that member has no seat in a running game")


class EventStore:
    def __init__(self, transactions: Transactions, tables: TableStore) -> None:
        self.run = transactions.run
        self.on_changed: Callable[[str], None] = lambda event_id: None
        self._tables = tables
        self._bots: LRUCache[tuple[str, int], list[str | None]] = LRUCache(REMEMBERED_TABLES)

    async def read(self, event_id: str) -> Reading:
        stored = await self.run(lambda db: EVENTS.read(db, event_id))
        ids = [table_id for played in stored.state.rounds for table_id in played.table_ids]
        tables = {table.id: table for table in await self._tables.summaries(ids)}
        bots = {table.id: await self._main_bots(table) for table in tables.values()}
        return Reading(stored, tables, bots)

    async def add(self, event_id: str, event: Event, organiser: Keyholder) -> None:
        await self.run(lambda db: EVENTS.add(db, event_id, organiser.id, event))

    async def join(self, event_id: str, name: str, player: Keyholder) -> None:
        await self.run(lambda db: EVENTS.change(db, event_id, lambda stored: stored.joined(name, player)))
        self.on_changed(event_id)

    async def change(self, event_id: str, how: Callable[[Event], Event]) -> None:
        await self.run(lambda db: EVENTS.change_state(db, event_id, how))
        self.on_changed(event_id)

    async def _main_bots(self, table: TableSummary) -> list[str | None]:
        """Only a finished game in which a seat has changed hands needs to be replayed."""
        key, sitters = (table.id, table.standing.moves), table.seating.sitters
        if table.standing.winners and table.seating.notes and key not in self._bots:
            with suppress(Refusal):  # one damaged table must not hide the standings
                self._bots[key] = main_bots(await self._tables.read(table.id))
        return self._bots.get(key) or [sitter.bot for sitter in sitters]
