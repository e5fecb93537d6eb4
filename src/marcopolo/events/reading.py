"""An event together with how its tables stand."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from cachetools import LRUCache

from marcopolo.database.transactions import Transactions
from marcopolo.events import queries
from marcopolo.events.event import Event, Round
from marcopolo.events.queries import StoredEvent
from marcopolo.hosting.clients import Player
from marcopolo.hosting.refusal import Refusal
from marcopolo.tables.authors import main_bots
from marcopolo.tables.storage.store import TableStore
from marcopolo.tables.summary import TableSummary

REMEMBERED_TABLES = 4096


@dataclass(frozen=True)
class Reading:
    id: str
    stored: StoredEvent
    tables: dict[str, TableSummary]
    bots: dict[str, list[str | None]]  # by table and seat, as `main_bots` has them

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


class EventStore:
    def __init__(self, transactions: Transactions, tables: TableStore) -> None:
        self._run = transactions.run
        self._tables = tables
        self.on_changed: Callable[[str], None] = lambda event_id: None
        self._bots: LRUCache[tuple[str, int], list[str | None]] = LRUCache(REMEMBERED_TABLES)

    async def read(self, event_id: str) -> Reading:
        stored = await self._run(lambda db: queries.read(db, event_id))
        ids = [table_id for played in stored.event.rounds for table_id in played.table_ids]
        tables = {table.id: table for table in await self._tables.summaries(ids)}
        bots = {table.id: await self._main_bots(table) for table in tables.values()}
        return Reading(event_id, stored, tables, bots)

    async def add(self, event_id: str, organiser: Player, event: Event) -> None:
        await self._run(lambda db: queries.add(db, event_id, organiser.id, event))

    async def change(
        self, event_id: str, how: Callable[[StoredEvent], Event], newcomer: str | None = None
    ) -> None:
        await self._run(lambda db: queries.change(db, event_id, how, newcomer))
        self.on_changed(event_id)

    async def keep_tables(self, event_id: str, round_number: int) -> None:
        await self._run(lambda db: queries.keep_tables(db, event_id, round_number))
        self.on_changed(event_id)

    async def of_player(self, player: Player) -> list[tuple[str, str, Event]]:
        return await self._run(lambda db: queries.of_player(db, player.id))

    async def _main_bots(self, table: TableSummary) -> list[str | None]:
        """Only a finished game in which a seat has changed hands needs to be replayed."""
        key, sitters = (table.id, table.standing.moves), table.seating.sitters
        if table.standing.winners and table.seating.notes and key not in self._bots:
            with suppress(Refusal):  # one damaged table must not hide the standings
                self._bots[key] = main_bots(await self._tables.read(table.id))
        return self._bots.get(key) or [sitter.bot for sitter in sitters]
