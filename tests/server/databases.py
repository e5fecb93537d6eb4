"""Looking into a server's database, and damaging it."""

import time
from functools import cache

import sqlalchemy as sa

from marcopolo.hosting.tokens import digest


@cache
def engine_of(db: str) -> sa.Engine:
    url = db.replace("postgresql:", "postgresql+psycopg:") if "://" in db else f"sqlite:///{db}"
    return sa.create_engine(url, poolclass=sa.NullPool)


def sql(db: str, statement: str, **values) -> list[tuple]:
    with engine_of(db).begin() as connection:
        result = connection.execute(sa.text(statement), values)
        return list(map(tuple, result)) if result.returns_rows else []


def everything_in(db: str) -> str:
    """But the uptime, which moves by itself."""
    names = [name for name in sa.inspect(engine_of(db)).get_table_names() if name != "uptime"]
    return repr([sorted(sql(db, f"SELECT * FROM {name}")) for name in names])


def store_upload(db: str, record: str) -> str:
    """As a release did that still took uploads. Returns its id."""
    row = {"id": digest(record)[:32], "text": record, "now": time.time()}
    sql(db, "DELETE FROM records WHERE id = :id", id=row["id"])
    sql(db, "INSERT INTO records VALUES (:id, :text, :now)", **row)
    return row["id"]
