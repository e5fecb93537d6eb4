"""PostgreSQL, which several server processes can share."""

from collections.abc import Callable
from contextlib import suppress
from threading import Event

import psycopg
import sqlalchemy as sa
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from marcopolo.tables.storage.database import Database, DatabaseError
from marcopolo.tables.tokens import new_id

CHANNEL = "marcopolo"
MIGRATION_LOCK = 1271
# A database that has vanished must give an error in seconds. The address may set other values.
PATIENCE = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "10"}


class Postgres(Database):
    threads = 4

    def __init__(self, url: str) -> None:
        try:
            given = conninfo_to_dict(url)
        except psycopg.Error:  # its message may quote the password
            raise DatabaseError("write the address as postgresql://USER:PASSWORD@HOST:PORT/NAME") from None
        self.name = f"PostgreSQL database {given.get('dbname', '')}".rstrip()
        self._address = make_conninfo("", **{**PATIENCE, **given, "client_encoding": "utf8"})
        self._process = new_id()
        self.engine = sa.create_engine(
            "postgresql+psycopg://",
            creator=lambda: psycopg.connect(self._address),
            pool_size=self.threads,
            pool_pre_ping=True,
            hide_parameters=True,
        )

    def _lock(self, connection: sa.Connection) -> None:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))

    def announce(self, connection: sa.Connection, table_id: str) -> None:
        connection.exec_driver_sql("SELECT pg_notify(%s, %s)", (CHANNEL, f"{self._process} {table_id}"))

    def listen(self, hear: Callable[[str], None], stop: Event) -> None:
        while not stop.is_set():
            with suppress(psycopg.Error), psycopg.connect(self._address, autocommit=True) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                while not stop.is_set():
                    for notice in connection.notifies(timeout=1):
                        process, _, table_id = notice.payload.partition(" ")
                        if process != self._process:
                            hear(table_id)
            stop.wait(1)
