"""Keeps a tunnel program running for as long as the server runs, and no longer."""

import os
import subprocess
import tempfile
import threading
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

from marcopolo.sharing.link import SharedLink
from marcopolo.sharing.programs import HOW_TO_GET_ONE, PROGRAMS, TunnelProgram
from marcopolo.workers import tether

LINES_KEPT = 200
LINES_QUOTED = 6
FIRST_PAUSE_S, LAST_PAUSE_S = 1, 300


class NoTunnel(Exception):
    """The message is for the host."""


class _Run:
    """One run of a program. It is tethered, so it ends with this process even after `kill -9`."""

    def __init__(self, program: TunnelProgram, local: str, tell: Callable[[str], None]) -> None:
        self.url = ""
        self.ended, self._settled = threading.Event(), threading.Event()
        self._program, self._tell = program, tell
        self._said: deque[str] = deque(maxlen=LINES_KEPT)
        # cloudflared would take these for flags.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            command = [program.find() or program.name, *program.arguments(local, Path(folder))]
            try:
                self._process, self.end = tether.start(command, environment, errors=subprocess.STDOUT)
            except OSError as error:
                raise NoTunnel(f"{program.name} could not be started: {error.strerror}") from None
            threading.Thread(target=self._listen, daemon=True).start()
            self._settled.wait(program.patience_s)
        if not self.url:
            self.end()
            raise NoTunnel(f"{program.name} gave no address.{self.last_words}")

    @property
    def last_words(self) -> str:
        lines = [line.strip() for line in list(self._said) if line.strip()][-LINES_QUOTED:]
        return "\n  ".join([" It said:", *lines]) if lines else ""

    def _listen(self) -> None:
        """To the very end, since a program whose output nobody reads comes to a halt."""
        assert self._process.stdout
        for raw in self._process.stdout:
            line = raw.decode(errors="replace")
            self._said.append(line)
            if self.url:
                continue
            if found := self._program.ready.search("".join(self._said)):
                self.url = found[1]
                self._settled.set()
            elif self._program.asks and line.strip():
                self._tell(f"{self._program.name}: {line.strip()}")
        self.ended.set()
        self._settled.set()


def open_tunnel(
    local: str, tell: Callable[[str], None], announce: Callable[[str], None]
) -> tuple[SharedLink, TunnelProgram]:
    """With the first program that works. `announce` is given each later address."""
    installed = [program for program in PROGRAMS if program.find()]
    if not installed:
        raise NoTunnel(HOW_TO_GET_ONE)
    for program in installed:
        tell(f"Asking {program.name} for an address on the internet.")
        try:
            run = _Run(program, local, tell)
        except NoTunnel as failure:
            tell(str(failure))
            continue
        link = SharedLink(run.url)
        threading.Thread(target=_keep, args=(run, program, local, link, tell, announce), daemon=True).start()
        return link, program
    raise NoTunnel(
        "nothing is shared, since no tunnel could be opened. Mend what is said above, and start again."
    )


def _keep(
    run: _Run,
    program: TunnelProgram,
    local: str,
    link: SharedLink,
    tell: Callable[[str], None],
    announce: Callable[[str], None],
) -> None:
    """Start it again whenever it stops, and ever less often while it does not last."""
    pause = FIRST_PAUSE_S
    while True:
        started = time.monotonic()
        run.ended.wait()
        run.end()
        if time.monotonic() > started + LAST_PAUSE_S:
            pause = FIRST_PAUSE_S
        failure = f"{program.name} has stopped.{run.last_words}"
        while failure:
            tell(f"{failure}\nFriends cannot connect for now. It is started again in {pause} s.")
            time.sleep(pause)
            pause = min(pause * 2, LAST_PAUSE_S)
            try:
                run, failure = _Run(program, local, tell), ""
            except NoTunnel as error:
                failure = str(error)
        link.url = run.url
        announce(run.url)
