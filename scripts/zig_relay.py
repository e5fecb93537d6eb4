"""Zig for a Windows Python under Wine, where its own program cannot start (ziglang/zig#17535).

A stand-in for the `ziglang` package hands each command line to Linux's Zig, which makes the same modules.
"""

import re
import secrets
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from socketserver import ThreadingMixIn
from threading import Thread
from xmlrpc.server import SimpleXMLRPCRequestHandler, SimpleXMLRPCServer

from trials import ROOT, UV

sys.path.append(str(ROOT))
from toolchain import zig

STAND_IN = """import os, sys, xmlrpc.client
sys.exit(xmlrpc.client.ServerProxy(os.environ["ZIG_RELAY"]).run(os.getcwd(), sys.argv[1:]))
"""


class Server(ThreadingMixIn, SimpleXMLRPCServer):
    pass


def run_zig(arguments: list[str], folder: str | Path, scratch: Path) -> int:
    program = [UV, "tool", "run", "--quiet", "--from", zig.REQUIREMENT, "python-zig"]
    return subprocess.run([*program, *arguments], cwd=folder, env=zig.environment(str(scratch))).returncode


def write_stand_in(wheels: Path) -> None:
    name, version = zig.REQUIREMENT.split("==")
    about = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(wheels / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}/__main__.py", STAND_IN)
        wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{about}/RECORD", "")


@contextmanager
def relaying(prefix: Path, scratch: Path) -> Iterator[dict[str, str]]:
    """The environment in which the stand-in works, for the Wine whose drives are in `prefix`."""

    def on_linux(word: str) -> str:
        drives = prefix / "dosdevices"
        return re.sub(r"([A-Z]):\\", lambda drive: f"{drives}/{drive[1].lower()}:/", word).replace("\\", "/")

    def run(folder: str, arguments: list[str]) -> int:
        return run_zig(list(map(on_linux, arguments)), on_linux(folder), scratch)

    class Handler(SimpleXMLRPCRequestHandler):
        rpc_paths = (f"/{secrets.token_hex()}",)  # for this build alone

    with Server(("127.0.0.1", 0), Handler, logRequests=False) as server:
        server.register_function(run)  # type: ignore[arg-type]
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield {"ZIG_RELAY": f"http://127.0.0.1:{server.server_address[1]}{Handler.rpc_paths[0]}"}
        finally:
            server.shutdown()
