"""Build the engine with bounds checks and sanitizers in a temporary folder, then try to break it.

    python scripts/sanitize.py --games 5000

It plays tests/engine/many_games.py and the made-up positions of tests/record/random_positions.py, then runs
the tests of the rules and the engine, misuse included.
AddressSanitizer sees an access outside an object, and UndefinedBehaviorSanitizer one outside an array
within it. They need Linux and GCC; elsewhere only the C compiler's bounds checks are built in.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
TRANSLATIONS = Path("build", "generated")
FLAGS = "-g1 -fsanitize=address,undefined"
WORTH_OPTIMISING = 20_000  # games: fewer take less time than the optimiser does


def sanitizer_runtime() -> list[str]:
    """The libraries that a Python built without AddressSanitizer must load first."""
    if sys.platform != "linux" or not shutil.which("gcc"):
        return []
    # NumPy throws C++ exceptions, which the sanitizer can only intercept if that library is there too.
    questions = (["gcc", f"-print-file-name={name}"] for name in ("libasan.so", "libstdc++.so"))
    found = [subprocess.check_output(question, text=True).strip() for question in questions]
    return found if all(map(os.path.isabs, found)) else []


def build(folder: Path, level: str) -> dict[str, str]:
    """Returns the environment in which Python imports this build."""
    built = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "*.egg-info")
    for name in ("src", "toolchain"):
        shutil.copytree(ROOT / name, folder / name, ignore=built)
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE", "NOTICE.md"):
        shutil.copy(ROOT / name, folder)
    if (ROOT / TRANSLATIONS).exists():  # the build makes again whichever is out of date
        shutil.copytree(ROOT / TRANSLATIONS, folder / TRANSLATIONS)
    building, running = {"MARCOPOLO_CHECKED": "1"}, {"PYTHONPATH": str(folder / "src")}
    if runtime := sanitizer_runtime():
        building = {"CFLAGS": f"{level} {FLAGS}"}
        running |= {
            "LD_PRELOAD": " ".join(runtime),
            # Python's own allocator would hide each object's ends, and it frees little when it exits.
            "PYTHONMALLOC": "malloc",
            "ASAN_OPTIONS": "detect_leaks=0:allocator_may_return_null=1:malloc_context_size=0",
            "UBSAN_OPTIONS": "halt_on_error=1",
        }
    print(f"Compiling with bounds checks{' and sanitizers' if runtime else ' only'}", flush=True)
    command = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
    subprocess.run(command, cwd=folder, env=os.environ | building, check=True)
    if runtime and level == "-O0":  # the bots would spend nearly all their time in this one module
        for module in list(folder.rglob("forward.*.so")):
            module.unlink()
        subprocess.run(command, cwd=folder, env=os.environ | {"CFLAGS": f"-O1 {FLAGS}"}, check=True)
    return os.environ | running


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=5000)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory(prefix="marcopolo-") as folder:
        environment = build(Path(folder), "-O1" if games > WORTH_OPTIMISING else "-O0")
        # A build that fails falls back to plain Python, where nothing could be found.
        is_this_build = f"import marcopolo as m; assert m.COMPILED and {Path(folder).name!r} in m.__file__"
        for arguments in (
            ["-c", is_this_build],
            ["-m", "tests.engine.many_games", str(games)],
            ["-m", "tests.record.random_positions", str(max(200, games // 500))],
            ["-m", "pytest", "-q", "--noconftest", "-p", "no:cacheprovider", "tests/rules", "tests/engine"],
        ):
            if status := subprocess.run([sys.executable, *arguments], cwd=ROOT, env=environment).returncode:
                print(f"FAILED with status {status}: python {' '.join(arguments)}", file=sys.stderr)
                return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
