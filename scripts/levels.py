"""Measures what the ladder's bots lose a turn, for My progress. Run it when a bot or the coach changes."""

import argparse
import sys
from pathlib import Path

from marcopolo.improving import levels
from marcopolo.improving.calibration import is_in_order, measure_ladder
from marcopolo.workers import open_workers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, default=24, help="to review, by bot and number of players")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes to use; all cores by default")
    parser.add_argument("--out", type=Path, default=Path(levels.__file__).with_suffix(".json"))
    options = parser.parse_args()
    with open_workers(options.jobs) as workers:
        ladder = measure_ladder(options.seats, options.seed, workers)
    options.out.write_bytes(levels.LADDER_JSON.dump_json(ladder, indent=1) + b"\n")
    for name in levels.RUNGS:
        cells = (f"{bots[name].loss:.2f} ({bots[name].spread:.2f})" for bots in ladder.values())
        print(f"| `{name}` | {' | '.join(cells)} |")
    if not is_in_order(ladder):
        sys.exit("A bot loses no less than the one below it: review more seats, or set them further apart.")


if __name__ == "__main__":
    main()
