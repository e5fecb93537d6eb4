"""Records to start the page from, and the few clicks that tests of the screens around the table need."""

from pathlib import Path

from marcopolo import Game

GAMES = Path(__file__).parents[1] / "engine" / "games"

FINISHED = (GAMES / "010.txt").read_text(encoding="utf-8")
FINISHED_GAME = Game.from_record(FINISHED)

HOSTILE_NAME = "<img src=x onerror=alert(1)>马可"


def opening(*moves, characters="berke carpini"):
    """A two-player game that waits for seat 1, or has gone on with `moves`."""
    header = Game(2, seed=1, characters=characters.split(), auto_roll=False).record()
    return header + "".join(f"{move}\n" for move in ("1 roll 2 3 4 5 6", "2 roll 2 3 4 5 6", *moves))


def press(page, *targets):
    """Clicks things on the table, such as "die:0" and "space:coins", each once it can be played."""
    for target in targets:
        thing = page.locator(f'[data-target="{target}"]:not([data-state=idle], [data-state=closed])').first
        thing.tap() if page.evaluate("navigator.maxTouchPoints") else thing.click()


def confirm(page):
    page.locator(".table:not([data-busy]) [data-do=confirm]:enabled").click()


def end_turn(page):
    page.locator("[data-asks=end]").wait_for()
    confirm(page)


def open_menu(page):
    page.get_by_role("button", name="Menu").click()
    return page.get_by_role("dialog", name="Menu")


def upload(page, record):
    """From the home page, or from where an earlier file was refused."""
    if not page.url.endswith("#/analyse"):
        page.locator(".home-analyse").click()
    with page.expect_file_chooser() as chooser:
        page.locator("[data-do=file]").click()
    chooser.value.set_files({"name": "game.txt", "mimeType": "text/plain", "buffer": record})
