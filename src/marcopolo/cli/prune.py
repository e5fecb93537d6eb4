"""`marcopolo prune`"""

import time
from typing import TYPE_CHECKING, Annotated

import typer

from marcopolo.cli._hosting import Db, fail

if TYPE_CHECKING:
    from marcopolo.database.transactions import Transactions

DAY_S = 24 * 3600
PATIENCE_S = 60


def prune(
    days: Annotated[int, typer.Option(min=1, max=36_500, help="Unused for at least so many days.")] = 180,
    delete: Annotated[
        bool, typer.Option("--delete/--dry-run", help="Remove them for good, or only list them.")
    ] = False,
    db: Db = None,
) -> None:
    """List abandoned tables and unclaimed uploads, or remove them, even while a server is running."""
    import asyncio
    import logging
    from contextlib import closing

    from marcopolo.database.base import DatabaseError
    from marcopolo.database.opening import open_database
    from marcopolo.database.transactions import Transactions
    from marcopolo.hosting.refusal import Refusal

    logging.basicConfig(format="%(message)s")
    try:
        with closing(Transactions(open_database(db, as_it_is=True), PATIENCE_S)) as store:
            tables, uploads = asyncio.run(_prune(store, time.time() - days * DAY_S, delete=delete))
    except (DatabaseError, Refusal) as error:
        fail(error)
    found = (
        f"{_counted(tables, 'table')} and {_counted(uploads, 'upload')} unused for {_counted(days, 'day')}"
    )
    if delete:
        typer.echo(f"Removed {found}.")
    else:
        typer.echo(f"Found {found}. Nothing was removed{': add --delete' if tables or uploads else ''}.")


async def _prune(store: "Transactions", before: float, *, delete: bool) -> tuple[int, int]:
    from marcopolo.tables.storage import pruning

    tables = uploads = 0
    for table in await pruning.abandoned_tables(store, before):
        if not delete or await pruning.remove_table(store, table, before):
            tables += 1
            players = ", ".join(each.name or each.bot or each.kind for each in table.seating.sitters)
            moves = _counted(table.standing.moves, "move")
            typer.echo(f"table   {table.id}  {_date(table.updated)}  {moves}  {players}")
    for record_id, created in await pruning.unclaimed_uploads(store, before):
        if not delete or await pruning.remove_upload(store, record_id, before):
            uploads += 1
            typer.echo(f"upload  {record_id}  {_date(created)}")
    return tables, uploads


def _counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def _date(moment: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(moment))
