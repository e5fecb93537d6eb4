"""A real `marcopolo serve` process, for tests and benchmarks."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

Found = TypeVar("Found")

PATIENCE_S = 90
SOAK = bool(os.environ.get("MARCOPOLO_SOAK"))

# Hosted games draw their deals and dice from it, in this process and in every server that it starts.
os.environ.setdefault("MARCOPOLO_TEST_SEED", "1")


def eventually(look: Callable[[], Found], what: str = "it") -> Found:
    """The first thing that `look` finds. The deadline is only there to end a test that would hang."""
    deadline, pause = time.monotonic() + PATIENCE_S, 0.01
    while not (found := look()):
        assert time.monotonic() < deadline, f"{what} never happened"
        time.sleep(pause)
        pause = min(pause * 1.3, 0.2)  # looking must not starve what is waited for
    return found


class Server:
    python = sys.executable

    def __init__(self, folder: Path, *flags: str, db: str | None = None, env: dict[str, str] | None = None):
        self.db = db or str(folder / "tables.db")
        self.port = 0
        self.process: subprocess.Popen[bytes] | None = None
        self._log = folder / "server.log"
        self._flags = ("--limit", f"database_seconds={PATIENCE_S // 2}", *flags)  # the machine may be busy
        # The same deals, dice and bots at every run. Set the variable to try others.
        self._env = {**os.environ, **(env or {})}

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> "Server":
        """A second start is on the same port and database."""
        earlier = len(self.log())
        self.process = self._launch(["serve", "--port", str(self.port), "--db", self.db, *self._flags])

        def address() -> re.Match[str] | None:
            assert self.process.poll() is None, self.log()
            return re.search(r"is at http://\S+:(\d+)\s", self.log()[earlier:])

        self.port = int(eventually(address, "the server's start")[1])
        return self

    def _launch(self, arguments: list[str]) -> subprocess.Popen[bytes]:
        command = [self.python, "-m", "marcopolo", *arguments]
        with self._log.open("ab") as log:
            return subprocess.Popen(command, stdout=log, stderr=log, env=self._env)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def stop(self) -> None:
        if self.process:
            self.process.terminate()
            try:
                self.process.wait(PATIENCE_S)
            finally:
                self.kill()

    def log(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace") if self._log.exists() else ""
