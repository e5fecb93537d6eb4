"""The operator's own bot. A request can only ask for "guest": which code that is, the command line says."""

from typing import NamedTuple

from marcopolo import View, _guests
from marcopolo.tables.thinking import jobs

GUEST = "guest"


class Guest(NamedTuple):
    name: str  # my_module:MyBot@ARGUMENT
    folder: str

    @property
    def label(self) -> str:
        """For players, who should not learn the operator's paths."""
        return self.name.partition("@")[0].partition(":")[2]

    def check(self) -> None:
        """ValueError if it cannot be loaded."""
        _guests.check_spelling(self.name)
        _guests.start(self.name, self.folder).close()

    # These two run in a worker.

    def load(self) -> None:
        _guests.load(self.name, self.folder)

    def play(self, view: View, seed: int) -> list[str]:
        return jobs.moves_of(_guests.make(self.name, self.folder, seed), view)
