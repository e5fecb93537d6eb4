"""`marcopolo backup`"""

from pathlib import Path
from typing import Annotated

import typer

from marcopolo.cli._hosting import Db, fail


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy to make. It must not exist yet.")],
    db: Db = None,
) -> None:
    """Copy the SQLite database of your games, even while a server is using it."""
    from marcopolo.database.base import DatabaseError
    from marcopolo.database.opening import locate
    from marcopolo.database.sqlite import back_up

    try:
        source = locate(db)
        if not isinstance(source, Path):
            fail("this copies a SQLite database. For PostgreSQL, use pg_dump.")
        back_up(source, file)
    except DatabaseError as error:
        fail(error)
    typer.echo(f"Copied {source} to {file}")
