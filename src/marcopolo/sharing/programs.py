"""The tunnel programs that a host may have installed: how each is started, and what it says when it works.

The flags and the output are those of Tailscale's `cmd/tailscale/cli/serve_v2.go` and of cloudflared's
`cmd/cloudflared/tunnel/quick_tunnel.go`.
"""

import os
import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

HOW_TO_GET_ONE = """\
--share needs one of two free programs, and neither is installed. Install one, and start again:
  cloudflared needs no account, but its address changes at each start, so it suits one evening.
    https://developers.cloudflare.com/cloudflare-one/connections/connect-networks/downloads/
  Tailscale needs you to sign in, and its address stays, so it suits games over days.
    https://tailscale.com/download
Your friends need neither."""


class TunnelProgram(NamedTuple):
    name: str
    arguments: Callable[[str, Path], list[str]]  # for the server's local address, with a folder to write in
    ready: re.Pattern[str]  # in all that it has said so far. The group is the public address
    patience_s: float
    keeps_its_name: bool
    asks: bool  # it may wait for the host, who must then be shown what it says
    places: tuple[str, ...] = ()  # where its installer may have put it, outside the PATH

    def find(self) -> str | None:
        return next(filter(None, map(shutil.which, (self.name, *self.places))), None)


def _quick_tunnel(local: str, folder: Path) -> list[str]:
    # The rules in a settings file of the host's own would come before --url, and share something else.
    settings = folder / "cloudflared.yml"
    settings.write_text("no-autoupdate: true\n", encoding="utf-8")
    return ["tunnel", "--config", str(settings), "--no-autoupdate", "--url", local]


def _places(mac: str, windows: str) -> tuple[str, ...]:
    folders = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)")))
    return (mac,) if sys.platform == "darwin" else tuple(str(Path(each, windows)) for each in folders)


# Without --bg, the funnel lasts only as long as the command. The first time, it waits to be allowed.
TAILSCALE = TunnelProgram(
    "tailscale",
    lambda local, _: ["funnel", local],
    re.compile(r"Available on the internet:\s+(https://[a-z0-9.:-]+)[/\s]"),
    patience_s=300,
    keeps_its_name=True,
    asks=True,
    places=_places("/Applications/Tailscale.app/Contents/MacOS/Tailscale", "Tailscale/tailscale.exe"),
)
# Its errors name api.trycloudflare.com too, and it tells its address before it has tried to connect.
CLOUDFLARED = TunnelProgram(
    "cloudflared",
    _quick_tunnel,
    re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s.*Registered tunnel connection", re.DOTALL),
    patience_s=60,
    keeps_its_name=False,
    asks=False,
    places=_places("/opt/homebrew/bin/cloudflared", "cloudflared/cloudflared.exe"),
)
PROGRAMS = (TAILSCALE, CLOUDFLARED)
