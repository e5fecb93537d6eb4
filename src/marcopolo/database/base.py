"""Where the data is kept. A new kind of place is a subclass of `Database`."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import sqlalchemy as sa

from marcopolo.database.deadline import Deadline

MIGRATION_S = 600


class DatabaseError(Exception):
    """The database cannot be used. The message is for whoever runs the server."""


class Database(ABC):
    name: str  # without any password
    engine: sa.Engine
    threads: int  # how many may usefully work on it at once. With 0, the event loop does the work itself

    def migrate(self, *, upgrade: bool = True) -> None:
        """All or nothing, and one process at a time. Without `upgrade`, an older database is refused."""
        # Alembic is slow to load, and a browser needs it only once for each version.
        from alembic import command
        from alembic.config import Config
        from alembic.runtime.migration import MigrationContext
        from alembic.script import ScriptDirectory

        config = Config()
        config.set_main_option(
            "script_location", str(Path(__file__).parent / "migrations").replace("%", "%%")
        )
        scripts = ScriptDirectory.from_config(config)
        known = {script.revision for script in scripts.walk_revisions()}
        with Deadline(MIGRATION_S).applied(), self.engine.begin() as connection:
            self._lock(connection)
            found = MigrationContext.configure(connection).get_current_heads()
            if not known.issuperset(found):
                raise DatabaseError(
                    f"{self.name} was made by a newer version of this program, and is left as it is. "
                    "Update the program, or choose another database with --db."
                )
            if not found and sa.inspect(connection).get_table_names():
                raise DatabaseError(f"{self.name} holds another program's data, and is left as it is.")
            if not upgrade and list(found) != scripts.get_heads():
                raise DatabaseError(
                    f"{self.name} is empty or out of date: start the server on it once first."
                )
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    @abstractmethod
    def _lock(self, connection: sa.Connection) -> None: ...

    @abstractmethod
    def is_lock(self, error: BaseException | None) -> bool:
        """Whether the driver's error is for another connection's lock, which it only waits a moment for."""

    def transaction(self) -> AbstractContextManager[sa.Connection]:
        return self.engine.begin()

    def close(self) -> None:
        self.engine.dispose()

    def check(self) -> None:  # noqa: B027
        """Raise DatabaseError for a loss that the database would not report by itself."""

    def is_nearly_full(self) -> bool:
        """False where that cannot be known."""
        return False

    def announce(self, connection: sa.Connection, table_id: str) -> None:  # noqa: B027
        """Tell other processes of a change as it is committed. Otherwise they see it within a second."""

    def listening(self, hear: Callable[[str], None]) -> AbstractContextManager[None]:
        """Within it, `hear` is told what other processes announce, from any thread."""
        return nullcontext()

    async def flush(self) -> None:  # noqa: B027
        """Return once all that has been committed would outlive this program, or raise DatabaseError.

        It follows every transaction, reads too, before anybody learns the result. It is for a place where a
        commit is not yet safe, such as a browser's file system.
        """


def cause_of(error: Exception) -> str:
    """The driver's own first line, without the statement."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
