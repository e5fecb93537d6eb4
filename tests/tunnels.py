"""Stand-ins for the tunnel programs. They say what the real ones say, and open no connection at all."""

import os
import re
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from tests.hosting import Server

STAND_IN = """\
#!{python} -S
import os, sys, time
name = os.path.basename(sys.argv[0])
with open(sys.argv[0] + ".runs", "a+") as runs:
    print(os.getpid(), *sys.argv[1:], file=runs)
    runs.seek(0)
    count = len(runs.readlines())
output = sys.stderr if name == "cloudflared" else sys.stdout
print({says!r}.replace("COUNT", str(count)), file=output, flush=True)
time.sleep({seconds})
"""
FUNNEL = """
Funnel is not enabled on your tailnet.
To enable, visit:

         https://login.tailscale.com/f/funnel?node=n1

Success.
Available on the internet:

https://laptop.tail1234.ts.net/
|-- proxy http://127.0.0.1:1271

Press Ctrl+C to exit."""
QUICK_TUNNEL = """\
2026-01-01T00:00:00Z INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)
2026-01-01T00:00:00Z INF Requesting new quick Tunnel on trycloudflare.com...
2026-01-01T00:00:01Z INF |  Your quick Tunnel has been created! Visit it at (it may take some time):  |
2026-01-01T00:00:01Z INF |  https://silk-road-COUNT.trycloudflare.com                                 |
2026-01-01T00:00:02Z INF Registered tunnel connection connIndex=0 location=fra01 protocol=quic"""
NO_NETWORK = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'


def install(folder: Path, name: str, says: str, *, stays: bool = True) -> None:
    script = STAND_IN.format(python=os.path.realpath(sys.executable), says=says, seconds=600 * stays)
    (folder / name).write_text(script, encoding="utf-8")
    (folder / name).chmod(0o700)


def runs(folder: Path, name: str) -> list[list[str]]:
    """The process id of each, and its arguments."""
    file = folder / f"{name}.runs"
    return [line.split() for line in file.read_text().splitlines()] if file.exists() else []


def only_stand_ins(folder: Path) -> dict[str, str]:
    """An environment in which Linux finds no real tunnel program."""
    return {name: str(folder) for name in ("PATH", "PROGRAMFILES", "PROGRAMFILES(X86)")}


class SharedServer(Server):
    """`serve --share` in a terminal, which alone is shown the owner's key."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, "--share", env=only_stand_ins(folder))

    def _launch(self, arguments):
        screen, terminal = os.openpty()

        def copy() -> None:
            with suppress(OSError), open(screen, "rb", 0) as shown, self._log.open("ab", 0) as log:
                while text := shown.read(65536):
                    log.write(text)

        threading.Thread(target=copy, daemon=True).start()
        with open(terminal, "wb") as output:
            line = [self.python, "-m", "marcopolo", *arguments]
            return subprocess.Popen(line, stdout=output, stderr=output, env=self._env)

    @property
    def public(self) -> str:
        return re.findall(r"Friends anywhere can open (\S+)", self.log())[-1]

    @property
    def owners_key(self) -> str:
        return re.findall(r"#/friends/(\S+)", self.log())[-1]
