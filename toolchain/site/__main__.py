"""Build the game as a folder of static files, which any host can serve under any path."""

import argparse
import os
import sys
from collections import ChainMap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from toolchain.site import checks, folder, packs
from toolchain.site.downloads import ROOT, BuildError, say


def build(target: Path) -> None:
    folder.check_target(target)
    os.chdir(ROOT)  # the engine's C files name their sources from there
    say("building: a few minutes the first time, and then only what has changed")
    contents = packs.contents()
    with ThreadPoolExecutor() as threads:
        packed = threads.map(packs.packed, contents.values())
        fingerprint = checks.check(dict(ChainMap(*contents.values())))
        say(f"the engine computes as the native one does: {fingerprint}")
        files = folder.site_files(dict(zip(contents, packed, strict=True)))
    folder.write(target, files)
    say(f"wrote {sum(map(len, files.values())) / 1e6:.1f} MB to {target}")
    say(f'to try it: python3 -m http.server --bind 127.0.0.1 --directory "{target}"')


if __name__ == "__main__":
    parser = argparse.ArgumentParser("run.py site", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR", help="new, empty, or that of an earlier build")
    try:
        build(parser.parse_args().folder.expanduser().resolve())
    except (BuildError, OSError) as error:
        sys.exit(f"site: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
