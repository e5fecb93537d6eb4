"""A duplicate round's tables are sealed until all have finished. Whoever next looks at one lifts the seal."""

from collections.abc import Iterable

from marcopolo.tables.live_table import LiveTable
from marcopolo.tables.service import TableService
from marcopolo.tables.summary import TableSummary


async def open_table(service: TableService, table_id: str) -> LiveTable:
    """As `TableCache.open`, for whoever wants to be shown the table."""
    live = await service.cache.open(table_id)
    if (duplicate := live.table.seating.duplicate) and live.table.game.is_over:
        await lift(service, await service.store.summaries(duplicate.tables))
        return await service.cache.open(table_id)
    return live


async def lift(service: TableService, tables: Iterable[TableSummary]) -> None:
    """Of those whose whole round is among these, and over."""
    over = {table.id: table.seating.duplicate for table in tables if table.standing.winners}
    for table_id, duplicate in over.items():
        if duplicate and all(other in over for other in duplicate.tables):
            await service.reseat(table_id, lambda seating: seating.but(duplicate=None))
