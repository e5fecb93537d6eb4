"""Try the product on Windows' Python, under Wine, with no C compiler. For x86-64 Linux.

    python scripts/under_wine.py [FOLDER]    a FOLDER is kept, and a second run there builds nothing again

pip installs it there, and so the build turns to Zig (see zig_relay.py). Then come the engine's tests, a
served game with a crash, an arena and a review. Wine reaches no network: it gets its wheels from a folder.
"""

import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from trials import OUTSIDE, PROJECT, UV, Installed, copy_sources, expect, fetch_python, need
from zig_relay import relaying, run_zig, write_stand_in

# Wine 8 lacks this function, which libraries written in Rust call.
RANDOM_BYTES = """
int SystemFunction036(void *, unsigned long);
int start(void) { return 1; }
__declspec(dllexport) int ProcessPrng(void *to, unsigned long size) { return SystemFunction036(to, size); }
"""
# Under Wine 8, Python does not start if its output goes straight to a file.
WINE = ["bash", "-c", 'exec wine "$@" > >(cat) 2> >(cat >&2)', "wine"]
TEST_TOOLS = ["pytest", "hypothesis", "httpx"]
TESTS = ["tests/rules", "tests/engine", "tests/server/test_sockets.py"]


def fetch_wheels(wheels: Path) -> None:
    project = PROJECT["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["lab"], *TEST_TOOLS]
    wanted += PROJECT["build-system"]["requires"]
    # pip would read the requirements' markers as for Linux, so uv draws up the list.
    resolve = [UV, *shlex.split("pip compile --quiet --python-platform windows --python-version 3.11 -")]
    listing = wheels.with_suffix(".txt")
    listing.write_bytes(subprocess.check_output(resolve, input="\n".join(wanted).encode()))
    download = [UV, "tool", "run", "--quiet", "pip", "download", "--quiet", "--no-deps"]
    for_windows = ["--platform", "win_amd64", "--python-version", "3.11"]
    subprocess.run([*download, *for_windows, "--dest", str(wheels), "-r", str(listing)], check=True)
    write_stand_in(wheels)


def windows_python(folder: Path) -> Installed:
    python = folder / "python"
    settings = {
        "WINEPREFIX": str(folder / "wine"),
        "WINEDEBUG": "-all",
        "WINEPATH": f"Z:{python};Z:{python}/Library/bin",
        # NumPy needs more of the C library than Wine's copy has. No window may offer Mono or Gecko.
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml=",
    }
    # pip's settings here name folders and certificates that mean nothing there.
    environment = {name: value for name, value in OUTSIDE.items() if not name.startswith("PIP_")}
    environment |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": f"Z:{folder}/wheels", "PIP_NO_COMPILE": "0"}
    return Installed([*WINE, python / "python.exe"], folder, environment | settings)


def prepare(windows: Installed) -> None:
    folder = windows.folder
    python = fetch_python(folder / "python", "win-64")
    # micromamba lays pip out as for Linux, in a `lib` that Windows could not tell from `Lib`.
    for packages in python.glob("lib/*/site-packages"):
        shutil.copytree(packages, python / "Lib" / "site-packages", dirs_exist_ok=True)
    shutil.rmtree(python / "lib", ignore_errors=True)
    (python / "Include").symlink_to("include")  # as Python spells it, for Linux's Zig
    fetch_wheels(folder / "wheels")
    subprocess.run(["wine", "winecfg", "-v", "win10"], env=windows.environment, check=True)
    (folder / "random.c").write_text(RANDOM_BYTES)
    library = ["cc", "-target", "x86_64-windows-gnu", "-shared", "-O2", "-nostdlib", "-Wl,--entry=start"]
    output = ["random.c", "-ladvapi32", "-o", str(python / "bcryptprimitives.dll")]
    expect(run_zig([*library, *output], folder, folder / "zig") == 0, "Zig failed")


def install(windows: Installed) -> None:
    folder = windows.folder
    with relaying(folder / "wine", folder / "zig") as relay:
        building = Installed(windows.python, folder, {**windows.environment, **relay})
        building.run("-m", "pip", "install", "--verbose", "./project[lab]", *TEST_TOOLS)


def check(windows: Installed) -> None:
    expect(
        windows.output("-c", "import marcopolo; print(marcopolo.COMPILED)") == "True", "nothing is compiled"
    )
    print(windows.check_numbers(), flush=True)
    windows.run("-m", "pytest", "-q", "--noconftest", *(f"project/{name}" for name in TESTS))
    record = windows.play_against_master()
    print(windows.check_result(record), flush=True)
    named = record.replace("\n", "\nname 1 马可\n", 1)
    expect("马可" in windows.output("-m", "marcopolo", "replay", "-", given=named), "a name was lost")
    arena = windows.output("-m", "marcopolo", "arena", "merchant", "random", "--games", "4", "--jobs", "2")
    expect("merchant" in arena, f"the arena said {arena}")
    review = windows.output("-m", "marcopolo", "review", "-", given=named)
    expect("马可" in review, f"the review said {review}")


def main() -> None:
    need("wine micromamba", "install Debian's wine and wine64, and micromamba from conda-forge")
    with tempfile.TemporaryDirectory(prefix="marcopolo-", ignore_cleanup_errors=True) as temporary:
        folder = Path(sys.argv[1] if sys.argv[1:] else temporary).resolve()
        windows = windows_python(folder)
        copy_sources(folder / "project")
        if not (folder / "python" / "bcryptprimitives.dll").exists():
            prepare(windows)
        if not (folder / "python" / "Scripts" / "marcopolo.exe").exists():
            install(windows)
        check(windows)
    print("Windows: passed")


if __name__ == "__main__":
    main()
