"""From what follows `--db` to a database that is ready."""

import re
from pathlib import Path

import platformdirs
from sqlalchemy.exc import SQLAlchemyError

from marcopolo._extras import MissingExtra, needs_extra
from marcopolo.database.base import Database, DatabaseError, cause_of
from marcopolo.database.sqlite import Sqlite

_URL = re.compile(r"([a-z0-9]{2,})(?:\+\w+)?://(.*)", re.IGNORECASE | re.DOTALL)


def open_database(where: str | None, *, as_it_is: bool = False) -> Database:
    """It is made or upgraded, unless `as_it_is`."""
    name = "the database"
    try:
        place = locate(where)
        if isinstance(place, Path):
            name = str(place)
            if as_it_is and not place.expanduser().is_file():
                raise DatabaseError(f"there is no database at {name}")
            database: Database = Sqlite(place)
        else:
            with needs_extra("postgres", "PostgreSQL"):
                from marcopolo.database.postgres import Postgres
            database = Postgres(place)
        database.migrate(upgrade=not as_it_is)
    except MissingExtra as error:
        raise DatabaseError(str(error)) from None
    except (OSError, SQLAlchemyError) as error:
        raise DatabaseError(f"cannot open {name}: {cause_of(error)}") from None
    return database


def locate(where: str | None) -> Path | str:
    """SQLite's file, or PostgreSQL's address."""
    if not where:
        return platformdirs.user_data_path("marcopolo", appauthor=False) / "tables.db"
    url = _URL.fullmatch(where)
    if not url:
        return Path(where)
    kind, rest = url[1].lower(), url[2]
    if kind in ("postgresql", "postgres"):
        return f"postgresql://{rest}"
    if kind == "sqlite" and rest[1:]:
        return Path(rest.removeprefix("/"))
    raise DatabaseError("--db takes the path of a SQLite file, or an address that starts with postgresql://")
