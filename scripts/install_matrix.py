"""Install the project in each way that a user might, outside the checkout, and play a game on each.

    python scripts/install_matrix.py                  every case
    python scripts/install_matrix.py wheel git-pip    only these

The git cases install the last commit, the others the working tree. uv finds or fetches the Pythons.
"""

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

import httpx

ROOT = Path(__file__).resolve().parents[1]
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
UV = os.environ.get("UV") or shutil.which("uv") or str(ROOT / ".tools" / "bin" / "uv")


class Case(NamedTuple):
    source: str
    compiler: bool
    python: str


def claimed_pythons() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return re.findall(r"Python :: (3\.\d+)", "\n".join(project["classifiers"]))


def cases() -> dict[str, Case]:
    """Each source is tried on the oldest Python and on the newest, with a compiler and without."""
    oldest, *_, newest = claimed_pythons()
    found = {}
    for number, source in enumerate(("wheel", "sdist", "git-pip", "git-uv-tool")):
        first, second = (newest, oldest) if number % 2 else (oldest, newest)
        found[source] = Case(source, True, first)
        found[f"{source}-no-compiler"] = Case(source, False, second)
    return found


def install(case: Case, folder: Path) -> Path:
    """Returns the folder of the installed programs."""
    environment = os.environ | {"UV_TOOL_DIR": str(folder), "UV_TOOL_BIN_DIR": str(folder / "bin")}
    if not case.compiler:
        # Honoured everywhere but on Windows, where the build has to be told.
        environment |= (
            {"MARCOPOLO_PLAIN": "1"} if os.name == "nt" else {"CC": str(folder / "no-such-compiler")}
        )

    def run(*command: str | Path) -> None:
        subprocess.run(command, cwd=folder, env=environment, check=True)

    home = folder / "marcopolo"
    source: str | Path = f"git+{ROOT.as_uri()}"
    if case.source == "git-uv-tool":
        # Without the cache, which may hold a wheel built the other way.
        run(UV, "tool", "install", "--quiet", "--no-cache", "--python", case.python, source)
        return home / PROGRAMS
    if case.source != "git-pip":
        # uv builds the wheel from the source package, so this checks what that holds too.
        only = ["--sdist"] if case.source == "sdist" else []
        run(UV, "build", "--quiet", *only, "--python", case.python, "--out-dir", folder / "dist", ROOT)
        (source,) = (folder / "dist").glob("*.tar.gz" if only else "*.whl")
    run(UV, "venv", "--quiet", "--seed", "--python", case.python, home)
    run(home / PROGRAMS / "python", "-m", "pip", "install", "--quiet", "--no-cache-dir", source)
    return home / PROGRAMS


def expect(holds: object, fault: str) -> None:
    if not holds:
        raise RuntimeError(fault)


def check_page(client: httpx.Client) -> None:
    static = ROOT / "src" / "marcopolo" / "server" / "static"
    expect("<script" in client.get("/").raise_for_status().text, "no page")
    for file in static.iterdir():
        expect(client.get(f"/static/{file.name}").raise_for_status().content, f"{file.name} is empty")


def play_against_master(client: httpx.Client) -> str:
    """A whole game, with random moves in the human's seat. Returns its record."""
    table = client.post("/api/tables", json={"seats": ["human", "master"]}).raise_for_status().json()
    client.headers["Authorization"] = f"Bearer {table['tokens'][0]}"
    path, rng, deadline = f"/api/tables/{table['id']}", random.Random(1), time.monotonic() + 1800
    while not (view := client.get(path).raise_for_status().json())["over"]:
        expect(time.monotonic() < deadline, "the game did not end")
        if view["legal"]:
            move = {"move": rng.choice(view["legal"]), "version": view["version"]}
            client.post(f"{path}/moves", json=move).raise_for_status()
        time.sleep(0.1)
    return client.get(f"{path}/record").raise_for_status().text


def serve_a_game(programs: Path, folder: Path) -> str:
    options = ["--port", "0", "--db", "games.db", "--limit", "bot_seconds=600"]
    command = [str(programs / "marcopolo"), "serve", *options]
    log = folder / "server.log"
    with (
        log.open("wb") as errors,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=errors) as server,
    ):
        try:
            assert server.stdout
            address = re.search(r"http://\S+", server.stdout.readline().decode())
            if not address:
                raise RuntimeError(f"the server did not start: {log.read_bytes()!r}")
            with httpx.Client(base_url=address[0], timeout=120, trust_env=False) as client:
                check_page(client)
                record = play_against_master(client)
        finally:
            server.terminate()
    # A bot that fails, for want of its weights perhaps, is replaced by another, and only the log tells.
    expect(b"failed" not in log.read_bytes(), f"the server logged {log.read_bytes()!r}")
    return record


def try_case(case: Case, folder: Path) -> str:
    programs = install(case, folder)

    def output(program: str, *arguments: str, text: str = "") -> str:
        command = [str(programs / program), *arguments]
        return subprocess.check_output(command, cwd=folder, input=text, encoding="utf-8")

    engine = output("python", "-c", "import marcopolo.game; print(marcopolo.game.__file__)").strip()
    expect(folder.name in Path(engine).parts, f"the engine came from {engine}")
    expect(engine.endswith(".py") != case.compiler, f"with compiler={case.compiler} the engine is {engine}")
    positions = output("marcopolo", "replay", "-", "--json", text=serve_a_game(programs, folder))
    end: dict[str, Any] = json.loads(positions.splitlines()[-1])
    totals = [score["total"] for score in end["scores"]]
    expect(end["winners"] == [2], f"master lost to random moves: {totals}")
    return f"master won {totals[1]} to {totals[0]}"


def main() -> int:
    known = cases()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="CASE", help=", ".join(known))
    names = parser.parse_args().names or list(known)
    if unknown := set(names) - set(known):
        parser.error(f"unknown case {unknown.pop()}")
    failed = 0
    for name in names:
        print(f"{name}: installing on Python {known[name].python}", flush=True)
        with tempfile.TemporaryDirectory(prefix="marcopolo-", ignore_cleanup_errors=True) as folder:
            try:
                print(f"{name}: passed, {try_case(known[name], Path(folder))}", flush=True)
            except (RuntimeError, subprocess.SubprocessError, httpx.HTTPError) as error:
                print(f"{name}: FAILED: {error}", flush=True)
                failed += 1
    print(f"installs: {len(names) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
