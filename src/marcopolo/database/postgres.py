"""PostgreSQL, which several server processes can share."""

import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import psycopg
import sqlalchemy as sa
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from marcopolo.database.base import Database, DatabaseError
from marcopolo.database.deadline import Deadline, is_too_late
from marcopolo.hosting.tokens import new_id

Result = TypeVar("Result")

CHANNEL = "marcopolo"
MIGRATION_LOCK = 1271
# A database that has vanished must give an error in seconds. The address may set other values.
PATIENCE = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "10"}
# No thread sits waiting for a lock, and a process that freezes does not keep its locks.
SESSION = "SET lock_timeout = '200ms'; SET idle_in_transaction_session_timeout = '60s'"
LISTEN_S = 10


class _Connection(psycopg.Connection[Any]):
    """Keeps to the thread's deadline. No setting does: a frozen server's packets are still acknowledged."""

    def wait(self, gen: Generator[Any, Any, Result], *arguments: Any, **options: Any) -> Result:
        return super().wait(self._in_time(gen), *arguments, **options)

    def _in_time(self, steps: Generator[Any, Any, Result]) -> Generator[Any, Any, Result]:
        """psycopg resumes this when the socket is ready, and else ten times a second."""
        try:
            wanted = next(steps)
            while (ready := (yield wanted)) or not is_too_late():
                wanted = steps.send(ready)
        except StopIteration as end:
            result: Result = end.value
            return result
        self.close()
        raise psycopg.OperationalError("it does not answer")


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
            creator=self._connect,
            pool_size=self.threads,
            pool_pre_ping=True,
            hide_parameters=True,
        )

    def _connect(self, *, autocommit: bool = False) -> _Connection:
        if is_too_late():
            raise psycopg.OperationalError("it does not answer")
        connection = _Connection.connect(self._address, autocommit=True)
        connection.execute(SESSION)
        connection.autocommit = autocommit
        return connection

    def is_lock(self, error: BaseException | None) -> bool:
        return isinstance(error, psycopg.errors.LockNotAvailable)

    def _lock(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")  # a migration has a deadline of its own
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))

    def announce(self, connection: sa.Connection, table_id: str) -> None:
        connection.exec_driver_sql("SELECT pg_notify(%s, %s)", (CHANNEL, f"{self._process} {table_id}"))

    @contextmanager
    def listening(self, hear: Callable[[str], None]) -> Iterator[None]:
        stop = threading.Event()
        threading.Thread(target=self._listen, args=(hear, stop), daemon=True).start()
        try:
            yield
        finally:
            stop.set()

    def _listen(self, hear: Callable[[str], None], stop: threading.Event) -> None:
        while not stop.is_set():
            with suppress(psycopg.Error):
                with Deadline(LISTEN_S).applied():
                    connection = self._connect(autocommit=True)
                with connection:
                    while not stop.is_set():
                        self._listen_a_while(connection, hear, stop)
            stop.wait(1)

    def _listen_a_while(
        self, connection: _Connection, hear: Callable[[str], None], stop: threading.Event
    ) -> None:
        with Deadline(LISTEN_S).applied():  # said each time, since silence may be that of a dead connection
            connection.execute(f"LISTEN {CHANNEL}")
        for notice in connection.notifies(timeout=LISTEN_S):
            process, _, table_id = notice.payload.partition(" ")
            if process != self._process and not stop.is_set():
                hear(table_id)
