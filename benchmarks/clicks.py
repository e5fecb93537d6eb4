"""How soon a click shows its result, late in a four-player game, in headless Chromium on loopback.

    python -m benchmarks.clicks

The time runs from the click to the end of the first frame that has its result.
"""

import tempfile
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import Page, sync_playwright

from tests.browser.checks import CHROMIUM
from tests.browser.scenes import crowded_game
from tests.hosting import Server

ROUNDS = 20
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
    page.hover(thing)
    page.wait_for_timeout(700)  # for the last click's pieces to land
    page.evaluate(WATCH, result)
    page.click(thing)
    return page.evaluate("shown")


def measure(page: Page, url: str) -> dict[str, list[float]]:
    game = crowded_game(" travel with ")
    seats = ["human" if seat + 1 == game.seat else "random" for seat in range(game.players)]
    table = page.request.post(f"{url}/api/tables", data={"record": game.record(), "seats": seats}).json()
    page.goto(f"{url}/#/table/{table['id']}/seat/{table['tokens'][game.seat - 1]}")
    moves = len(game.history())
    clicks = {
        "Select a die": ('[data-target="die:0"]', '[data-target="die:0"][data-state="chosen"]'),
        "Make a move": ('[data-target="space:purse"]', f'.session[data-moves="{moves + 1}"]'),
        "Undo": ('[data-do="undo"]', f'.session[data-moves="{moves}"]'),
    }
    times = {name: [] for name in clicks}
    for _ in range(ROUNDS):
        for name, click in clicks.items():
            times[name].append(timed_click(page, *click))
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder)).start()
        try:
            browser = playwright.chromium.launch(executable_path=CHROMIUM)
            times = measure(browser.new_page(viewport={"width": 1440, "height": 790}), server.url)
        finally:
            server.stop()
    print("| Click | Median, ms | 9 in 10 within, ms |\n|---|--:|--:|")
    for name, measured in times.items():
        deciles = quantiles(measured, n=10)
        print(f"| {name} | {deciles[4]:.0f} | {deciles[8]:.0f} |")


if __name__ == "__main__":
    main()
