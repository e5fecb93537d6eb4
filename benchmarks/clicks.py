"""How soon a click shows its result, late in a four-player game, in headless Chromium on loopback.

    python -m benchmarks.clicks [--against PYTHON]

The time runs from the click to the end of the first frame that has its result. With `--against`, the Python
of another build serves its own page too. The two take turns click by click, so load hits both alike.
"""

import argparse
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import Page, sync_playwright

from tests.browser.checks import CHROMIUM
from tests.browser.scenes import crowded_game
from tests.hosting import Server

WATCH = """(result) => {
    window.shown = new Promise((resolve) => addEventListener("click", ({ timeStamp }) => {
        const end = () => resolve(performance.now() - timeStamp);
        const frame = () => document.querySelector(result)
            ? scheduler.postTask(end, { priority: "user-blocking" })
            : requestAnimationFrame(frame);
        requestAnimationFrame(frame);
    }, { once: true, capture: true }));
}"""


def timed_click(page: Page, thing: str, result: str) -> float:
    page.bring_to_front()
    page.hover(thing)
    page.wait_for_timeout(400)  # a hand rests on what it is about to click
    page.evaluate(WATCH, result)
    page.click(thing)
    shown = page.evaluate("shown")
    page.wait_for_timeout(700)  # for its pieces to land, before the other build's turn
    return shown


def sit_down(page: Page, url: str) -> dict[str, tuple[str, str]]:
    """Each click's thing and result, as selectors."""
    game = crowded_game(" travel with ")
    seats = ["human" if seat + 1 == game.seat else "random" for seat in range(game.players)]
    table = page.request.post(f"{url}/api/tables", data={"record": game.record(), "seats": seats}).json()
    page.goto(f"{url}/#/table/{table['id']}/seat/{table['tokens'][game.seat - 1]}")
    last_die = f'[data-target="die:{len(game.view(None).players[game.seat - 1].dice) - 1}"]'
    return {
        "Select a die": ('[data-target="die:0"]', '[data-target="die:0"][data-state="chosen"]'),
        "Make a move": ('[data-target="space:purse"]', f".hand:not(:has({last_die}))"),
        "Undo": ('[data-do="undo"]', last_die),
    }


def measure(pythons: list[str], rounds: int) -> dict[str, list[list[float]]]:
    """For each click, the times of each build."""
    with ExitStack() as stack:
        browser = stack.enter_context(sync_playwright()).chromium.launch(executable_path=CHROMIUM)
        pages = [browser.new_page(viewport={"width": 1440, "height": 790}) for _ in pythons]
        for page, python in zip(pages, pythons, strict=True):
            server = Server(Path(stack.enter_context(tempfile.TemporaryDirectory())))
            server.python = python
            stack.callback(server.stop)
            clicks = sit_down(page, server.start().url)
        times = {name: [[] for _ in pages] for name in clicks}
        for _ in range(rounds):
            for name, click in clicks.items():
                for page, measured in zip(pages, times[name], strict=True):
                    measured.append(timed_click(page, *click))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--against", metavar="PYTHON", help="the Python in which another build is installed")
    parser.add_argument("--rounds", type=int, default=20)
    asked = parser.parse_args()
    columns = ["Median, ms", "9 in 10 within, ms"]
    columns += ["Other build: median", "9 in 10", "Ratio at 9 in 10"] if asked.against else []
    print("| Click |", " | ".join(columns), "|\n|---|" + "--:|" * len(columns))
    for name, builds in measure([sys.executable, *filter(None, [asked.against])], asked.rounds).items():
        figures = [quantiles(times, n=10, method="inclusive")[at] for times in builds for at in (4, 8)]
        cells = [f"{figure:.0f}" for figure in figures]
        cells += [f"{figures[1] / figures[3]:.2f}"] if asked.against else []
        print(f"| {name} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
