"""How long a fresh process takes to import the engine, and to replay a whole game.

uv run python benchmarks/startup.py
"""

import subprocess
import sys
import sysconfig
import time
from pathlib import Path
from statistics import median

RECORD = Path(__file__).parents[1] / "tests" / "engine" / "games" / "087.txt"
MARCOPOLO = str(Path(sysconfig.get_path("scripts"), "marcopolo"))
RUNS = 15


def milliseconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    print(f"| Whole process | Median of {RUNS}, ms | Target |\n|---|--:|--:|")
    for name, command, target in (
        ("Python alone", [sys.executable, "-c", "pass"], ""),
        ("`import marcopolo`", [sys.executable, "-c", "import marcopolo"], "100"),
        ("`marcopolo replay`", [MARCOPOLO, "replay", str(RECORD)], "300"),
        ("`marcopolo replay --json`", [MARCOPOLO, "replay", str(RECORD), "--json"], "300"),
    ):
        print(f"| {name} | {median(milliseconds(command) for _ in range(RUNS)):.0f} | {target} |")


if __name__ == "__main__":
    main()
