"""Time and peak memory as one process plays ten times as many random games. Not for Windows.

uv run python benchmarks/scaling.py
"""

import resource
import sys
import time

from marcopolo.lab import speed

# macOS counts bytes where the others count kilobytes.
MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10


def main() -> None:
    play = speed.python_loop()
    print("| Games | CPU time, s | Peak memory, MB |\n|--:|--:|--:|")
    for batches in (10, 100, 1000):
        start = time.process_time()
        for _ in range(batches):
            play()
        seconds = time.process_time() - start
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / MEGABYTE
        print(f"| {batches * speed.BATCH:,} | {seconds:.2f} | {peak:.1f} |", flush=True)


if __name__ == "__main__":
    main()
