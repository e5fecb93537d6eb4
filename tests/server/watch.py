"""A server's clock, which moves only when a test says so."""

from pathlib import Path

from marcopolo.tables.storage.uptime import LONGEST_GAP_S
from tests.server.clients import Hosted, ok


class Watch:
    def __init__(self, folder: Path) -> None:
        self._file, self._seconds = folder / "clock", 0
        self.env = {"MARCOPOLO_TEST_CLOCK": str(self._file)}
        self.jump(0)

    def jump(self, seconds: int) -> None:
        self._seconds += seconds
        new = self._file.with_suffix(".new")
        new.write_text(str(self._seconds), encoding="utf-8")
        new.replace(self._file)

    def run(self, table: Hosted, seconds: int) -> dict:
        """Time passes while the table's server is awake. Returns the table's clock."""
        while True:
            step = min(seconds, LONGEST_GAP_S)
            self.jump(step)
            times, seconds = ok(table.get("clock")), seconds - step
            if not seconds:
                return times
