"""What the scripts that try the product on other systems have in common."""

import json
import os
import random
import shutil
import subprocess
import sys
import time
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx

ROOT = Path(__file__).resolve().parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
UV = os.environ.get("UV") or shutil.which("uv") or str(ROOT / ".tools" / "bin" / "uv")
# Without what would lead another Python to this checkout's engine.
OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
QUICKLY = OUTSIDE | {"UV_COMPILE_BYTECODE": "0"}  # for libraries that are used once

Words = Sequence[str | Path]


def expect(holds: object, fault: str) -> None:
    if not holds:
        raise RuntimeError(fault)


def need(programs: str, advice: str) -> None:
    if missing := [name for name in programs.split() if not shutil.which(name)]:
        sys.exit(f"This needs {' and '.join(missing)}: {advice}")


def copy_sources(target: Path) -> Path:
    """The working tree, without anything built."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, encoding="utf-8").split("\0"):
        if (ROOT / name).is_file():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, target / name)
    return target


def fetch_python(folder: Path, platform: str, *packages: str) -> Path:
    """Another system's Python, from conda-forge. Wine 8 cannot run a later one than 3.11."""
    create = ["micromamba", "create", "--quiet", "--yes", "--channel", "conda-forge", "--platform", platform]
    subprocess.run([*create, "--prefix", str(folder), "python=3.11", *packages], check=True)
    return folder


class Installed:
    """The product as one Python has it. `python` is the words that start that Python."""

    def __init__(self, python: Words, folder: Path, environment: Mapping[str, str] = OUTSIDE) -> None:
        self.python, self.folder, self.environment = python, folder, environment

    def run(self, *arguments: str | Path) -> None:
        subprocess.run([*self.python, *arguments], cwd=self.folder, env=self.environment, check=True)

    def output(self, *arguments: str | Path, given: str = "") -> str:
        line = [*self.python, *arguments]
        printed = subprocess.check_output(line, cwd=self.folder, env=self.environment, input=given.encode())
        return printed.decode().strip()

    def check_numbers(self) -> str:
        """Its engine and network must compute, bit for bit, what this Python's do."""
        script = ROOT / "scripts" / "fingerprint.py"
        theirs, ours = self.output(script), Installed([sys.executable], ROOT, os.environ).output(script)
        expect(theirs == ours, f"it computes {theirs}, and not {ours}")
        return theirs

    def play_against_master(self) -> str:
        """A whole game, with random moves in the human's seat, and a crash halfway. Gives its record."""
        with self._serving() as client:
            _check_page(client)
            table = client.post("/api/tables", json={"seats": ["human", "master"]}).raise_for_status().json()
            _play(client, table, until_round=3)
        with self._serving() as client:
            _play(client, table)
            return client.get(f"/api/tables/{table['id']}/record").raise_for_status().text

    def check_result(self, record: str) -> str:
        end = json.loads(
            self.output("-m", "marcopolo", "replay", "-", "--json", given=record).splitlines()[-1]
        )
        totals = [score["total"] for score in end["scores"]]
        expect(end["winners"] == [2], f"master lost to random moves: {totals}")
        return f"master won {totals[1]} to {totals[0]}"

    @contextmanager
    def _serving(self) -> Iterator[httpx.Client]:
        options = ["--port", "0", "--db", "games.db", "--limit", "bot_seconds=600"]
        line, log = [*self.python, "-m", "marcopolo", "serve", *options], self.folder / "server.log"
        with (
            log.open("wb") as errors,
            subprocess.Popen(
                line, cwd=self.folder, env=self.environment, stdout=subprocess.PIPE, stderr=errors
            ) as server,
        ):
            try:
                assert server.stdout
                _, found, address = server.stdout.readline().decode().partition(" is at ")
                expect(found, f"the server did not start: {log.read_bytes()!r}")
                with httpx.Client(base_url=address.strip(), timeout=120, trust_env=False) as client:
                    yield client
            finally:
                server.kill()
        # A bot that fails, for want of its weights perhaps, is replaced by another, and only the log tells.
        logged = log.read_bytes()
        expect(b"failed" not in logged and b"Traceback" not in logged, f"the server logged {logged!r}")


def _check_page(client: httpx.Client) -> None:
    static = ROOT / "src" / "marcopolo" / "server" / "static"
    expect("<script" in client.get("/").raise_for_status().text, "no page")
    for file in static.iterdir():
        expect(client.get(f"/static/{file.name}").raise_for_status().content, f"{file.name} is empty")


def _play(client: httpx.Client, table: dict[str, Any], until_round: int | None = None) -> None:
    client.headers["Authorization"] = f"Bearer {table['tokens'][0]}"
    path, chance, deadline = f"/api/tables/{table['id']}", random.Random(1), time.monotonic() + 1800
    while not (view := client.get(path).raise_for_status().json())["over"]:
        if view["position"]["round"] == until_round:
            return
        expect(time.monotonic() < deadline, "the game did not end")
        if view["legal"]:
            move = {"move": chance.choice(view["legal"]), "version": view["version"]}
            client.post(f"{path}/moves", json=move).raise_for_status()
        time.sleep(0.1)
