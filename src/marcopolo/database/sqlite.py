"""The default database: one file."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from marcopolo.database.base import Database, DatabaseError

WAIT_FOR_LOCK_S = 5
# Once it is open there is one thread for all work, which must not sit waiting.
MOMENT_S = 0.005
# Once the `-wal` file has grown past this, it is copied into the database and used again from its start.
LONGEST_LOG = 4 * 2**20
LEAST_FREE = 200 * 10**6


class Sqlite(Database):
    threads = 1

    def __init__(self, path: Path) -> None:
        self._path = path.expanduser().resolve()
        self.name = str(self._path)
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            self._path.touch(0o600, exist_ok=False)  # it holds the secrets of running games
        self._file = self._path.stat()
        self._connection: sa.Connection | None = None
        self._wait_s: float = WAIT_FOR_LOCK_S
        self.engine = sa.create_engine(
            "sqlite://",
            creator=lambda: _connect(self._path, self._wait_s),
            poolclass=sa.QueuePool,
            hide_parameters=True,
        )
        self._log_size = 0
        sa.event.listen(self.engine, "checkin", self._shorten_log)

    def _shorten_log(self, connection: sqlite3.Connection | None, _: object) -> None:
        """Checkpoint while nobody can write.

        SQLite 3.7.0 to 3.51.2 can lose pages if one connection commits just as another starts a checkpoint
        (sqlite.org/wal.html#walresetbug). So its automatic ones are off, and this one holds the write lock,
        through a second connection. The only other is made by the last connection to close, which is alone.
        """
        with suppress(OSError, sqlite3.Error):  # the next write tries again
            before, self._log_size = self._log_size, os.path.getsize(f"{self._path}-wal")
            if connection and before != self._log_size > LONGEST_LOG:
                with closing(_connect(self._path, MOMENT_S)) as guard:
                    guard.execute("BEGIN IMMEDIATE")
                    connection.execute("PRAGMA wal_checkpoint(PASSIVE)").close()

    def migrate(self, *, upgrade: bool = True) -> None:
        super().migrate(upgrade=upgrade)
        self._use_wal()  # this writes to the file, so it waits until the file is known to be ours
        self._wait_s = MOMENT_S
        self.engine.dispose()

    def _use_wal(self) -> None:
        with self.engine.connect() as connection:
            for tries_left in reversed(range(10 * WAIT_FOR_LOCK_S)):
                try:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                    return
                except sa.exc.OperationalError:  # here SQLite does not wait for another process by itself
                    if not tries_left:
                        raise
                    time.sleep(0.1)

    def _lock(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def is_lock(self, error: BaseException | None) -> bool:
        return str(getattr(error, "sqlite_errorname", "")).startswith("SQLITE_BUSY")

    def is_nearly_full(self) -> bool:
        with suppress(OSError):
            return shutil.disk_usage(self._path.parent).free < LEAST_FREE
        return False

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        """The one thread keeps its connection: fetching it from the pool costs as much as storing a move."""
        self._connection = self._connection or self.engine.connect()
        try:
            with self._connection.begin():
                yield self._connection
        except BaseException:
            self._release()  # the pool rolls back whatever a failed commit has left
            raise
        self._shorten_log(self._connection.connection.driver_connection, None)

    def close(self) -> None:
        self._release()
        super().close()

    def _release(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def check(self) -> None:
        # SQLite would go on writing to a deleted file, and all of it would be gone at the next start.
        with suppress(OSError):
            if os.path.samestat(self._path.stat(), self._file):
                return
        raise DatabaseError(f"{self.name} has been moved, replaced or deleted")


def back_up(source: Path, copy: Path) -> None:
    """Copy the database as it is at one moment, whoever is writing to it. The copy is whole or not there."""
    source = source.expanduser().resolve()
    if not source.is_file():
        raise DatabaseError(f"there is no database at {source}")
    if copy.exists():
        raise DatabaseError(f"{copy} already exists: choose another name")
    unfinished = copy.with_name(f"{copy.name}.{os.getpid()}.part")
    try:
        unfinished.touch(0o600)
        with closing(_connect(source, WAIT_FOR_LOCK_S)) as connection:
            connection.execute("VACUUM INTO ?", [str(unfinished.resolve())])
        unfinished.replace(copy)
    except (OSError, sqlite3.Error) as error:
        raise DatabaseError(f"cannot copy {source} to {copy}: {getattr(error, 'strerror', error)}") from None
    finally:
        with suppress(OSError):
            unfinished.unlink()


def _connect(path: Path, wait_s: float) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=wait_s, check_same_thread=False)
    # A commit then survives a power cut. macOS only flushes the disk's own cache with fullfsync.
    connection.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")
    connection.executescript(f"PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = {LONGEST_LOG}")
    return connection
