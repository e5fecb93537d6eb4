"""The start and the memory of the site with no server, in headless Chromium on loopback. It needs Linux.

    python -m benchmarks.static_site DIR

DIR is what `run.py site` has built. A start is counted in CPU time, which a busy machine bends least: that of
the app's worker until a game can be played, and that of `marcopolo serve` until it answers. The two take
turns. Memory is the proportional set size of the page's process, which holds its workers.
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.request import urlopen

import psutil
from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from tests.browser.checks import CHROMIUM
from tests.hosting import Server
from tests.site.conftest import FileServer
from tests.site.visitor import ASKED

READY = ".home:not(:has(~ .local-loading))"


def launch(playwright: Playwright, profile: Path) -> BrowserContext:
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=CHROMIUM, viewport={"width": 1440, "height": 900}, reduced_motion="reduce"
    )
    context.set_default_timeout(600_000)
    return context


def renderer() -> psutil.Process:
    pages = [each for each in psutil.Process().children(True) if "=renderer" in " ".join(each.cmdline())]
    return max(pages, key=lambda each: each.memory_info().rss)


def megabytes() -> int:
    return round(renderer().memory_full_info().pss / 1e6)


def visit(page: Page, address: str, ready: str) -> tuple[float, float]:
    """The seconds of the app's worker, which is the first to start, and those on the clock."""
    start = time.monotonic()
    page.goto(address)
    page.wait_for_selector(ready)
    waited, process = time.monotonic() - start, renderer()
    for thread in sorted(process.threads()):
        if Path(f"/proc/{process.pid}/task/{thread.id}/comm").read_text().startswith("DedicatedWorker"):
            return thread.user_time + thread.system_time, waited
    raise LookupError("the page has no worker")


def native_start(folder: Path) -> float:
    server = Server(folder).start()
    try:
        urlopen(f"{server.url}/api/server").close()
        return sum(psutil.Process(server.process.pid).cpu_times()[:2])
    finally:
        server.stop()


def measure(playwright: Playwright, site: FileServer, folder: Path, visits: int) -> None:
    with launch(playwright, folder / "profile") as context:
        page = context.pages[0]
        print("first visit: {:.1f} s, and {:.1f} s on the clock".format(*visit(page, site.url, READY)))
        page.wait_for_selector("[data-offline=true]")
        page.get_by_role("button", name="Play now").click()
        page.wait_for_selector(ASKED)
        table = page.url
    native_start(folder)  # the first makes the database
    starts = []
    for _ in range(visits):
        with launch(playwright, folder / "profile") as context:
            later = visit(context.pages[0], table, ASKED)
        starts.append((*later, native_start(folder)))
    worker, clock, native = map(median, zip(*starts, strict=True))
    print(f"later visits: {worker:.1f} s, and {clock:.1f} s on the clock; the native server: {native:.1f} s")

    with launch(playwright, folder / "profile") as context:
        page = context.pages[0]
        visit(page, table, ASKED)
        page.locator('[data-do="hint"]').click()
        page.wait_for_selector('[data-do="follow"]')
        print(f"in a game, with a hint: {megabytes()} MB")
        page.goto(f"{site.url}#/analyse")
        page.locator(".analysis-start > button").last.click()
        page.wait_for_selector(".coach-chances")
        print(f"when an analysis follows: {megabytes()} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--visits", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        (link := Path(scratch, "games", "marco-polo")).parent.mkdir()
        link.symlink_to(options.folder.resolve())
        measure(playwright, FileServer(link), Path(scratch), options.visits)
