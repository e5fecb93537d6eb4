"""Takes the screenshots of the READMEs and the manual: python -m tests.browser.screenshots"""

import io
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

import marcopolo
from marcopolo import Game, View
from tests.browser.checks import CHROMIUM
from tests.hosting import PATIENCE_S, Server

DOCS = Path(__file__).parents[2] / "docs"
# The last things to come are the coach's reason and its route on the map.
ADVICE = (".plan-legend", ".turn-more .reason")


def is_telling(view: View) -> bool:
    """The player has much to choose from and a fair chance, and the coach has a main action and a reason."""
    mat = view.players[view.to_move - 1]
    if len(mat.dice) < 4 or not mat.contracts:
        return False
    analysis = marcopolo.analyse(view)
    best, second = analysis.turns[0], analysis.turns[:2][-1]
    is_open = best.chance > 0.15 and best.kind != "dice" and 1 < second.behind < 3
    return is_open and bool(analysis.compare(best, second)["reasons"])


def telling_turn(characters: list[str], round_number: int) -> Game:
    """A bots' game, at the start of a turn in that round."""
    for seed in range(100):
        game, bot = (
            Game(len(characters), seed=seed, characters=characters),
            marcopolo.bot("navigator", seed=1),
        )
        while game.round <= round_number:
            view = game.view(game.seat)
            is_due = game.round == round_number and game.history()[-1][1] == "end"
            if is_due and is_telling(view):
                return game
            game.play(bot.choose(view))
    raise SystemExit("No such turn came up.")


def show_hint(page: Page, game: Game) -> None:
    bots = ["master", "navigator", "explorer"]
    seats = [*bots[: game.seat - 1], "human", *bots[game.seat - 1 :]]
    table = page.request.post("/api/tables", data={"record": game.record(), "seats": seats}).json()
    page.goto(f"/#/table/{table['id']}/seat/{table['tokens'][game.seat - 1]}")
    page.click('[data-do="hint"]')


def show_analysis(page: Page, game: Game) -> None:
    """Where the main line and a variation part."""
    line, variation = (f"{game.seat} {move}" for move in game.legal_moves()[:2])
    text = game.record().replace("marco-polo 1", "marco-polo 3") + f"{line}\n(\n{variation}\n)\n"
    made = page.request.post("/api/analyses/upload", data=text.encode(), headers={"Marcopolo-Player": "1"})
    page.goto(f"/#/view/analyses/{made.json()['id']}/{len(game.history())}")


def main() -> None:
    four = telling_turn(["wilhelm", "polos", "mercator", "raschid"], 3)
    pictures: list[tuple[str, str, Callable[[Page, Game], None], Game]] = [
        ("table.png", "en", show_hint, four),
        ("table.fr.png", "fr", show_hint, four),
        ("table.de.png", "de", show_hint, four),
        ("analysis.png", "en", show_analysis, telling_turn(["berke", "matteo"], 2)),
    ]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--font-render-hinting=none"])
        server = Server(Path(folder), "--limit", f"bot_seconds={PATIENCE_S}")
        try:
            server.start()
            for name, language, show, game in pictures:
                page = browser.new_page(
                    base_url=server.url,
                    viewport={"width": 1440, "height": 900},
                    locale=language,
                    reduced_motion="reduce",
                )
                page.set_default_timeout(PATIENCE_S * 1000)
                show(page, game)
                for part in ADVICE:
                    page.wait_for_selector(part)
                page.mouse.move(0, 0)  # or a tooltip would open
                picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
                picture.quantize(method=Image.Quantize.FASTOCTREE).save(DOCS / name, optimize=True)
                page.close()
        finally:
            server.stop()


if __name__ == "__main__":
    main()
