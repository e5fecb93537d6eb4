"""Ways to write that several features need."""

from collections.abc import Mapping
from functools import lru_cache
from importlib import import_module

import sqlalchemy as sa

from marcopolo.database.schema import tables


def insert_new(db: sa.Connection, table: sa.Table, row: Mapping[str, object]) -> bool:
    """False, with nothing changed, if a row with that key is there."""
    insert = import_module(f"sqlalchemy.dialects.{db.dialect.name}").insert(table).on_conflict_do_nothing()
    return db.execute(insert, row, execution_options={"preserve_rowcount": True}).rowcount > 0


def execute_plain(db: sa.Connection, statement: sa.UpdateBase, row: Mapping[str, object]) -> int:
    """As `db.execute`, for values that the driver takes as they are, but quicker. Returns the row count."""
    text, order = _compiled(statement, db.dialect, tuple(row))
    driver = db.connection.driver_connection
    assert driver
    try:
        count: int = driver.execute(text, [row[key] for key in order] if order else row).rowcount
    except db.dialect.loaded_dbapi.Error as error:
        raise sa.exc.DBAPIError(None, None, error) from None
    return count


@lru_cache(64)
def _compiled(
    statement: sa.UpdateBase, dialect: sa.Dialect, keys: tuple[str, ...]
) -> tuple[str, list[str] | None]:
    compiled = statement.compile(dialect=dialect, column_keys=keys)
    return str(compiled), compiled.positiontup


def holds_table(db: sa.Connection, table_id: str) -> bool:
    """Before a row that points at it. False if it is gone. Otherwise it stays until the commit."""
    query = sa.select(tables.c.id).filter_by(id=table_id).with_for_update(read=True, key_share=True)
    return db.execute(query).first() is not None
