"""`marcopolo backup`"""

from pathlib import Path
from typing import Annotated

import typer

from marcopolo.cli.serve import Db, fail


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy to make. It must not exist yet.")],
    db: Db = None,
) -> None:
    """Copy the SQLite database of your games, even while a server is using it."""
    from marcopolo.tables.storage.database import DatabaseError
    from marcopolo.tables.storage.opening import locate
    from marcopolo.tables.storage.sqlite import back_up

    try:
        source = locate(db)
        if not isinstance(source, Path):
            fail("this copies a SQLite database. For PostgreSQL, use pg_dump.")
        back_up(source, file)
    except DatabaseError as error:
        fail(error)
    typer.echo(f"Copied {source} to {file}")
