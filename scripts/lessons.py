"""Measures all that the lessons claim, and writes their figures. Run it when a bot or the network changes."""

import argparse
import json
import sys
from pathlib import Path

from marcopolo.lessons import figures
from marcopolo.lessons.measuring import Survey


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="to play with each habit, and without")
    parser.add_argument("--out", type=Path, default=Path(figures.__file__).with_suffix(".json"))
    options = parser.parse_args()
    if options.games < 20:
        parser.error("fewer than 20 games show nothing")
    survey = Survey(options.games)
    options.out.write_bytes(json.dumps(survey.measurements(), indent=1).encode() + b"\n")
    if survey.broken:
        sys.exit("\n".join(["These claims do not hold. Change their lessons:", *survey.broken]))
    print(f"Every claim holds. The figures are in {options.out}.")


if __name__ == "__main__":
    main()
