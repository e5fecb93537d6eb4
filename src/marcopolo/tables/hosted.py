"""All of a server's tables, as the routes and the other features use them."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from marcopolo.database.transactions import Transactions
from marcopolo.hosting import costs
from marcopolo.hosting.clients import Client
from marcopolo.hosting.limits import Limits
from marcopolo.hosting.refusal import Refusal
from marcopolo.jobs.scheduler import Scheduler
from marcopolo.tables.bot_play import GUEST, Guest
from marcopolo.tables.bot_turns import BotTurns
from marcopolo.tables.cache import TableCache
from marcopolo.tables.live_table import LiveTable
from marcopolo.tables.seats.seating import Seating
from marcopolo.tables.snapshot import Snapshot
from marcopolo.tables.storage.store import Along, TableStore, nothing_more
from marcopolo.tables.summary import TableSummary
from marcopolo.tables.table import Table


class Tables:
    """Every change goes through here. `store` and `cache` are for reading."""

    def __init__(
        self, transactions: Transactions, scheduler: Scheduler, limits: Limits, guest: Guest | None
    ) -> None:
        self.guest = guest
        self.store = TableStore(transactions)
        self.cache = TableCache(self.store, transactions, limits)
        self._bots = BotTurns(self.cache, self.store, scheduler, limits, guest)

    def check_offered(self, bot: str | None) -> None:
        if bot == GUEST and self.guest is None:
            raise Refusal("bad_request", "this server was started without a bot of its own")

    async def open(self, table_id: str) -> LiveTable:
        """For whoever wants to be shown the table. The first to look after a sealed round lifts its seals."""
        live = await self.cache.open(table_id)
        if (duplicate := live.table.seating.duplicate) and live.table.game.is_over:
            await self.lift_seals(await self.store.summaries(duplicate.tables))
            return await self.cache.open(table_id)
        return live

    async def lift_seals(self, tables: Iterable[TableSummary]) -> None:
        """Of those whose whole duplicate round is among these, and over."""
        over = {table.id: table.seating.duplicate for table in tables if table.standing.winners}
        for table_id, duplicate in over.items():
            if duplicate and all(other in over for other in duplicate.tables):
                await self.reseat(table_id, lambda seating: seating.but(duplicate=None))

    async def unsealed(self, tables: Sequence[TableSummary]) -> list[TableSummary]:
        """The same, once the seals that are due have been lifted."""
        rounds = {each.seating.duplicate for each in tables if each.standing.winners} - {None}
        if not rounds:
            return list(tables)
        for duplicate in filter(None, rounds):
            await self.lift_seals(await self.store.summaries(duplicate.tables))
        sealed = [each.id for each in tables if each.seating.duplicate]
        latest = {each.id: each for each in await self.store.summaries(sealed)}
        return [latest.get(each.id, each) for each in tables]

    async def add(self, table: Table, client: Client) -> None:
        """Safe to repeat: a table with that id stays as it is."""
        if any(sitter.bot for sitter in table.seating.sitters):
            client.check_thinking()
        if table.seating.all_bots:
            client.unattended.check_thinking()
        client.count_new_table()
        await self._add([table], client, nothing_more)

    async def add_together(self, tables: Sequence[Table], client: Client, along: Along) -> None:
        """All or none. The caller has checked that the client may make so many."""
        await self._add(tables, client, along)
        client.pay_new_tables(len(tables))

    async def change(
        self,
        table_id: str,
        client: Client,
        token: str,
        how: Callable[[Table], Table],
        along: Along = nothing_more,
    ) -> Snapshot:
        """As `TableCache.change`, for the bearer of `token`. Bots then play on."""
        live = await self.cache.get(table_id)
        snapshot = await self.cache.change(live, how, along)
        client.pay_storage(costs.CHANGE_BYTES)
        for seat in snapshot.table.seating.seats_of([token]):
            live.see(seat)
        if snapshot.table.bot_to_move:
            self._bots.prompt(table_id, client)
        return snapshot

    async def reseat(self, table_id: str, how: Callable[[Seating], Seating]) -> Seating | None:
        """Change only what holds the seats, which needs no game in memory. None if there is no such table."""
        seating = await self.store.reseat(table_id, how)
        await self.cache.catch_up(table_id)
        return seating

    async def delete(self, table_id: str, version: int) -> bool:
        """False if it is no longer at that version."""
        deleted = await self.cache.delete(table_id, version)
        if deleted:
            self._bots.stop(table_id)
        return deleted

    async def delete_together(self, versions: Mapping[str, int], along: Along) -> bool:
        """All or none. False if one is no longer at its version."""
        deleted = await self.store.delete_together(versions, along)
        for table_id in versions if deleted else ():
            self._bots.stop(table_id)
            self.cache.forget(table_id)
        return deleted

    async def keep_house(self, nobody: Client) -> None:
        """Every second. `nobody` pays for the bots' turns that a stopped process has left."""
        await self._bots.adopt_orphans(nobody)
        await self.cache.housekeep()
        await self.cache.uptime.keep()

    async def close(self) -> None:
        await self._bots.close()
        await self.cache.housekeep()  # so that nobody is still shown as connected

    async def _add(self, tables: Sequence[Table], client: Client, along: Along) -> None:
        await self.cache.add(tables, along)
        for table in tables:
            if table.bot_to_move:
                self._bots.prompt(table.id, client)
