"""Install the project in each way that a user might, outside the checkout, and play a game on each.

    python scripts/install_matrix.py                  each installer once
    python scripts/install_matrix.py wheel git-pip    only these cases

The git cases install the last commit, the others the working tree. uv finds or fetches the Pythons.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import httpx
from trials import OUTSIDE, PROGRAMS, PROJECT, ROOT, UV, Installed, copy_sources, expect

# Windows pays no heed to CC, so there the build has to be told.
NO_COMPILER = {"MARCOPOLO_COMPILER": "zig"} if os.name == "nt" else {"CC": "no-such-compiler"}
NO_ZIG_EITHER = (
    {"MARCOPOLO_PLAIN": "1"} if os.name == "nt" else NO_COMPILER | {"MARCOPOLO_COMPILER": "system"}
)

# Each build takes minutes. These meet each installer, and each compiler on the oldest and the newest Python.
USUAL = ("wheel", "sdist", "git-pip-no-compiler", "git-uv-tool-no-compiler", "launcher-no-compiler", "plain")


class Case(NamedTuple):
    source: str
    python: str
    settings: dict[str, str]


def cases() -> dict[str, Case]:
    """Each source is tried on the oldest Python and on the newest, with a compiler and without."""
    oldest, *_, newest = re.findall(r"Python :: (3\.\d+)", "\n".join(PROJECT["project"]["classifiers"]))
    found = {}
    for number, source in enumerate(("wheel", "sdist", "git-pip", "git-uv-tool", "launcher")):
        first, second = (newest, oldest) if number % 2 else (oldest, newest)
        found[source] = Case(source, first, {"MARCOPOLO_COMPILER": "system"})
        found[f"{source}-no-compiler"] = Case(source, second, NO_COMPILER)
    return found | {"plain": Case("sdist", oldest, NO_ZIG_EITHER)}


def install(case: Case, folder: Path) -> Path:
    """Returns the folder of the installed programs."""
    environment = (
        OUTSIDE | case.settings | {"UV_TOOL_DIR": str(folder), "UV_TOOL_BIN_DIR": str(folder / "bin")}
    )

    def run(*command: str | Path) -> None:
        subprocess.run(command, cwd=folder, env=environment, check=True)

    home = folder / "marcopolo"
    if case.source == "launcher":
        environment["UV_PYTHON"] = case.python
        run(sys.executable, copy_sources(home) / "run.py", "bench")
        return home / ".venv" / PROGRAMS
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


def try_case(case: Case, folder: Path) -> str:
    programs = install(case, folder)
    subprocess.run([programs / "marcopolo", "--help"], env=OUTSIDE, stdout=subprocess.DEVNULL, check=True)
    installed = Installed([programs / "python"], folder)
    engine = installed.output("-c", "import marcopolo.game; print(marcopolo.game.__file__)")
    expect(folder.name in Path(engine).parts, f"the engine came from {engine}")
    is_plain = case.settings == NO_ZIG_EITHER
    expect(engine.endswith(".py") == is_plain, f"the engine is {engine}")
    numbers = "not compiled" if is_plain else installed.check_numbers()
    return f"{numbers}, {installed.check_result(installed.play_against_master())}"


def main() -> int:
    known = cases()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="CASE", help=", ".join(known))
    names = parser.parse_args().names or USUAL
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
