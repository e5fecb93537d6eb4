#!/usr/bin/env python3
"""Set the project up inside this folder, then play or test.

    python3 run.py                 play in the browser
    python3 run.py COMMAND ...     any `marcopolo` command, such as `replay game.txt`
    python3 run.py test [ARGS]     run the tests (ARGS go to pytest)
    python3 run.py soak [STEPS]    the long checks: tests sanitizers installs lowest windows arm
    python3 run.py site DIR        build the game as static files, which need no server

On Windows, type `py -3` for `python3`. It needs only Python 3.8 or later: uv fetches a newer one if it must.
"""

from __future__ import annotations

import hashlib
import io
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WINDOWS = os.name == "nt"
EXE = ".exe" if WINDOWS else ""
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = str(PROGRAMS / f"python{EXE}")
TOOLS = ROOT / ".tools"
SOAK_LOGS = ROOT / "build" / "soak"
OLDEST_UV = (0, 11)
SOAK_SCRIPTS = {
    "sanitizers": ["scripts/sanitize.py", "--games", "1000000"],
    "installs": ["scripts/install_matrix.py"],
    "lowest": ["scripts/lowest_versions.py"],
    "windows": ["scripts/under_wine.py"],
    "arm": ["scripts/under_qemu.py"],
}


def say(text: str) -> None:
    print(f"run.py: {text}", file=sys.stderr, flush=True)


def usable(uv: str) -> bool:
    try:
        answer = subprocess.run([uv, "--version"], capture_output=True, text=True).stdout
    except OSError:
        return False
    version = re.match(r"uv (\d+)\.(\d+)", answer)
    return version is not None and (int(version[1]), int(version[2])) >= OLDEST_UV


def locked_uv() -> tuple[str, list[tuple[str, str]]]:
    """The version of uv in the lock file, and the address and SHA-256 of each of its wheels."""
    lock = (ROOT / "uv.lock").read_text(encoding="utf-8")
    version, entry = re.findall(r'^name = "uv"\nversion = "(.+?)"(.+?)^\]', lock, re.M | re.S)[0]
    return version, re.findall(r'url = "([^"]+\.whl)", hash = "sha256:(\w+)"', entry)


def wheel_tag(system: str, machine: str) -> str:
    """A pattern for the names of the wheels that run on a machine."""
    arm = machine.lower() in ("arm64", "aarch64")
    if system == "Windows":
        return "win_arm64" if arm else "win_amd64"
    if system == "Darwin":
        return r"macosx_\w+_" + ("arm64" if arm else "x86_64")
    # The musl builds are static, so they run on any Linux.
    return r"musllinux_\w+_" + re.escape(machine)


def unpack_uv(wheels: list[tuple[str, str]], target: Path) -> None:
    """Take uv straight out of its locked wheel: some Linux systems ship Python without pip."""
    from urllib.request import urlopen

    tag = wheel_tag(platform.system(), platform.machine())
    fitting = [wheel for wheel in wheels if re.search(tag, wheel[0])]
    if not fitting:
        raise OSError(f"there is no build for {platform.system()} on {platform.machine()}")
    address, digest = fitting[0]
    with urlopen(address, timeout=60) as answer:
        content = answer.read()
    if hashlib.sha256(content).hexdigest() != digest:
        raise OSError("the download does not match the lock file")
    with zipfile.ZipFile(io.BytesIO(content)) as wheel:
        name = next(name for name in wheel.namelist() if name.endswith(f"/scripts/uv{EXE}"))
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(wheel.read(name))
    target.chmod(0o755)


def find_uv() -> str:
    own = TOOLS / "bin" / f"uv{EXE}"
    for uv in (str(own), shutil.which("uv")):
        if uv and usable(uv):
            return uv
    say(f"fetching uv, the installer, into {TOOLS}")
    version, wheels = locked_uv()
    # pip first, because it knows this machine's mirror, proxy and certificates.
    pip = [sys.executable, "-m", "pip", "install", "--upgrade", "--only-binary", ":all:"]
    subprocess.run([*pip, "--target", str(TOOLS), f"uv=={version}"], capture_output=True)
    if not usable(str(own)):
        try:
            unpack_uv(wheels, own)
        except OSError as error:
            sys.exit(
                f"run.py: could not fetch uv: {error}\n"
                "Check the network, or install it yourself (https://docs.astral.sh/uv/), and try again."
            )
    return str(own)


def sync(options: list[str], settings: dict[str, str]) -> bool:
    """Bring .venv up to the lock file, and recompile the engine if its source changed."""
    command = [os.environ["UV"], "sync", "--project", str(ROOT), "--frozen", "--inexact", *options]
    environment = {**uv_defaults(), **os.environ, **settings, "UV_PROJECT_ENVIRONMENT": str(VENV)}
    if subprocess.run([*command, "--check"], env=environment, capture_output=True).returncode == 0:
        return True
    say("installing the libraries and compiling the engine: a few minutes, and only this once")
    if environment.get("MARCOPOLO_COMPILER") == "system":
        say("this time no C compiler is fetched: if this computer has none, the engine will be slower")
    else:
        say("if this computer has no C compiler, one is fetched too: Zig, about 95 MB (400 MB unpacked)")
    if not VENV.exists():
        # uv's cache would hand back the last build, so deleting .venv would never try a new compiler.
        command += ["--reinstall-package", "marcopolo"]
    return subprocess.run(command, env=environment).returncode == 0


def uv_defaults() -> dict[str, str]:
    # Windows refuses hard links in a OneDrive folder, as Documents often is.
    return {"UV_LINK_MODE": "copy"} if WINDOWS else {}


def attempts() -> list[dict[str, str]]:
    """The settings to install with: for a compiled engine whatever must be fetched, then for any engine."""
    best = {}
    # Nothing compiles without Python's headers, which Debian and its kin leave out, and uv's Pythons have.
    if not VENV.exists() and not Path(sysconfig.get_path("include"), "Python.h").exists():
        best["UV_PYTHON_PREFERENCE"] = "only-managed"
    # Whoever names a compiler gets that one or an error, and never another in its place.
    return [best, {"MARCOPOLO_COMPILER": os.environ.get("MARCOPOLO_COMPILER") or "system"}]


def install(*choices: list[str]) -> None:
    """Install with the first of these sets of options that works here."""
    os.environ.pop("VIRTUAL_ENV", None)
    os.environ["UV"] = find_uv()
    os.environ.setdefault("UV_SYSTEM_CERTS", "1")  # as pip does; office networks need it
    if not any(sync(options, settings) for settings in attempts() for options in choices):
        sys.exit("run.py: the installation failed, for the reason above. The first one needs a network.")
    put_first("PATH", PROGRAMS)
    # iCloud marks the files in .venv as hidden, and Python then skips the .pth file that leads here.
    put_first("PYTHONPATH", ROOT / "src")


def put_first(variable: str, folder: Path) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))


def install_for_tests() -> None:
    # The tests start hundreds of processes, and each would compile the source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # OpenSpiel has no wheel for some machines, and takes far too long to build: its tests skip there.
    install(
        ["--all-extras", "--no-build-package", "open-spiel"],
        ["--all-extras", "--no-install-package", "open-spiel"],
    )
    put_first("PATH", TOOLS / "conda" / "bin")  # where .ci/run leaves Firefox's driver
    if not (shutil.which("chromium-headless-shell") or shutil.which("chromium")):
        say("looking for Playwright's Chromium, and fetching it if it is missing (about 100 MB)")
        fetch = [PYTHON, "-m", "playwright", "install", "--only-shell", "chromium"]
        if subprocess.run(fetch).returncode:
            say("Chromium could not be fetched, so the browser tests will skip")


def extras_for(arguments: list[str]) -> list[str]:
    """Players get only the core. A command that needs more brings it in when it is first used."""
    extras = []
    if arguments[:1] in (["arena"], ["report"]) or any(word.startswith("--scheduler") for word in arguments):
        extras += ["--extra", "lab"]
    if re.search(r"postgres(ql)?(\+\w+)?://", " ".join([*arguments, os.environ.get("MARCOPOLO_DB", "")])):
        extras += ["--extra", "postgres"]
    return extras


def become(command: list[str]) -> int:
    """Hand over to a program, so that Ctrl-C and the exit status are its own."""
    if not WINDOWS:
        os.execv(command[0], command)
    # Windows has no exec. Its console sends Ctrl-C to the child too, so here it is enough to wait.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command).returncode


def pytest_command(arguments: list[str]) -> list[str]:
    # One process more than there are cores, since tests often wait. Files go out in their own order, so
    # that each process starts a browser once.
    processes = min((os.cpu_count() or 1) + 1, 4)
    sharing = ["-n", str(processes), "--dist", "loadfile", "--no-loadscope-reorder"]
    return [PYTHON, "-m", "pytest", *sharing, *arguments]


def soak_steps(arguments: list[str]) -> dict[str, list[str]]:
    """The steps that the first arguments name, or all. The other arguments go to pytest."""
    names = list(takewhile(lambda word: word == "tests" or word in SOAK_SCRIPTS, arguments))
    steps = {"tests": pytest_command(arguments[len(names) :])}
    steps.update((name, [PYTHON, *script]) for name, script in SOAK_SCRIPTS.items())
    for word in arguments[len(names) :][:1]:
        if (names and "tests" not in names) or (word.isalpha() and not (ROOT / word).exists()):
            sys.exit(f"run.py: soak has no step {word!r}: choose among {', '.join(steps)}")
    return {name: steps[name] for name in names or steps}


def passes(step: str, command: list[str]) -> bool:
    log, start = SOAK_LOGS / f"{step}.log", time.monotonic()
    say(f"{step}: started, and writing to {log}")
    with log.open("wb") as output:
        status = subprocess.run(command, stdout=output, stderr=output).returncode
    say(f"{step}: {'FAILED' if status else 'passed'} after {(time.monotonic() - start) / 60:.0f} min")
    return status == 0


def soak(steps: dict[str, list[str]]) -> int:
    install_for_tests()
    os.chdir(ROOT)
    os.environ["MARCOPOLO_SOAK"] = "1"
    SOAK_LOGS.mkdir(parents=True, exist_ok=True)
    # Two at a time, since most steps use one core for most of their time.
    with ThreadPoolExecutor(2) as lanes:
        results = lanes.map(passes, steps, steps.values())
        failed = [step for step in steps if not next(results)]
    say(f"failed: {', '.join(failed)}" if failed else "everything passed")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["soak"]:
        return soak(soak_steps(arguments[1:]))
    if arguments[:1] == ["test"]:
        install_for_tests()
        os.chdir(ROOT)
        say("running the tests: on two cores they take about twelve minutes")
        return become(pytest_command(arguments[1:]))
    if arguments[:1] == ["site"]:
        install(["--no-dev", "--group", "site"])
        put_first("PYTHONPATH", ROOT)
        return become([PYTHON, "-m", "toolchain.site", *arguments[1:]])
    if arguments in (["--help"], ["-h"]):
        print(__doc__, flush=True)
        arguments = ["--help"]
    install(["--no-dev", *extras_for(arguments)])
    return become([str(PROGRAMS / f"marcopolo{EXE}"), *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
