"""An insert that is safe to repeat."""

from collections.abc import Mapping
from importlib import import_module

import sqlalchemy as sa


def insert_new(db: sa.Connection, table: sa.Table, row: Mapping[str, object]) -> bool:
    """False, with nothing changed, if a row with that key is there."""
    insert = import_module(f"sqlalchemy.dialects.{db.dialect.name}").insert(table).on_conflict_do_nothing()
    return db.execute(insert, row, execution_options={"preserve_rowcount": True}).rowcount > 0
