"""The site with no server, in real browsers."""

import json
import os
import re
from contextlib import ExitStack, suppress
from types import SimpleNamespace
from urllib.parse import urlencode

import psutil
import pytest
from playwright.sync_api import expect, sync_playwright

from marcopolo import Game
from marcopolo.improving.collection import shipped
from tests.browser.checks import CHROMIUM
from tests.browser.conftest import UNHURRIED, UNPAINTED
from tests.browser.player import Player, next_deed
from tests.browser.puzzling import Puzzler
from tests.browser.scenes import deal, lively
from tests.hosting import PATIENCE_S, eventually
from tests.other_browsers.engines import Firefox, WebKit
from tests.other_browsers.page import Page

pytestmark = pytest.mark.soak

ASKED = '.table:not([data-asks="wait"], [data-busy])'
LONG = {"timeout": PATIENCE_S * 4000}  # for what starts Python, or waits for the coach
# Lets a test ask the app what the page could: the first worker is the app's.
ASKING = """{
    try { localStorage["marcopolo.speed"] = '"instant"'; localStorage["marcopolo.coach"] = "false"; } catch {}
    let app, count = 0;
    Worker = class extends Worker { constructor(...all) { super(...all); app ??= this; } };
    window.ask = ([method, path, headers, body]) => new Promise((resolve) => {
        const id = --count;
        app.addEventListener("message", function hear({ data }) {
            if (data.id !== id) return;
            app.removeEventListener("message", hear);
            resolve(new TextDecoder().decode(data.body));
        });
        app.postMessage({ type: "request", id, method, path, headers, body: new TextEncoder().encode(body) });
    });
}"""


class WithApp:
    """A page whose `request` goes to its own worker, so that the other tests' players can sit at it."""

    def __init__(self, page):
        self.page = page
        self.request = SimpleNamespace(
            get=lambda *a, **k: self.ask("GET", *a, **k), post=lambda *a, **k: self.ask("POST", *a, **k)
        )

    def __getattr__(self, name):
        return getattr(self.page, name)

    def ask(self, method, url, data=None, params=(), headers=None):
        path = f"{url.rpartition('/api/')[2]}?{urlencode(params)}"
        headers = {"Content-Type": "application/json"} | (headers or {})
        text = self.page.evaluate("ask", [method, path, headers, "" if data is None else json.dumps(data)])
        return SimpleNamespace(json=lambda: json.loads(text))


@pytest.fixture
def start_browser(site, tmp_path):
    """`start_browser(profile)` is a Chromium with its storage on the disk. It must ask no other site."""
    errors = []
    with sync_playwright() as playwright:

        def start(profile="first"):
            context = playwright.chromium.launch_persistent_context(
                tmp_path / profile,
                executable_path=CHROMIUM,
                viewport={"width": 1440, "height": 900},
                reduced_motion="reduce",
            )
            context.set_default_timeout(LONG["timeout"])
            context.add_init_script(UNHURRIED + UNPAINTED + ";" + ASKING)
            context.on("weberror", lambda fault: errors.append(fault.error.stack))
            context.on(
                "console",
                lambda said: (
                    said.type == "error"
                    and re.search("Traceback|Bot ", said.text)
                    and errors.append(said.text)
                ),
            )
            context.on(
                "request",
                lambda sent: sent.url.startswith((site.url, "blob:", "data:")) or errors.append(sent.url),
            )
            return context

        yield start
    assert errors == []


def visit(context, url):
    page = context.new_page()
    page.goto(url)
    return WithApp(page)


def moves(page):
    page.wait_for_selector(ASKED)
    return int(page.locator(".session").get_attribute("data-moves"))


def sit(page, site):
    """Against the weakest bot, once the app has started."""
    page.wait_for_selector(".home")
    page.locator(".local-loading").wait_for(state="detached")
    record = Game.from_record(deal("carpini berke"), auto_roll=False).record()
    table = page.request.post("tables", {"record": record, "seats": ["human", "random"]}).json()["id"]
    page.goto(f"{site.url}#/table/{table}")
    return Player(page, table, record)


def play(player, deeds):
    choose = lively(1)
    while deeds and not player.game.is_over:
        player.make(*next_deed(player.game, choose))
        deeds -= 1


def kill(profile):
    for process in psutil.Process(os.getpid()).children(recursive=True):
        if f"--user-data-dir={profile}" in " ".join(process.cmdline()) and "--type=" not in " ".join(
            process.cmdline()
        ):
            for each in [*process.children(recursive=True), process]:
                each.kill()
            return
    raise AssertionError("the browser was not found")


def test_moves_outlive_a_reload_a_second_tab_and_a_killed_browser_with_no_network(
    start_browser, site, tmp_path
):
    context = start_browser()
    page = visit(context, site.url)
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("button", name="Play now")).to_be_visible()
    expect(page.get_by_role("link", name="Events")).to_have_count(0)
    page.wait_for_selector("[data-offline=true]")
    site.stop()
    player = sit(page, site)
    play(player, 3)
    made = moves(page)
    page.reload()
    assert moves(page) == made

    second = visit(context, page.url)
    page.wait_for_selector("[data-stopped=elsewhere]")
    assert moves(second) == made
    player.page = second
    play(player, 2)
    made, url = moves(second), second.url
    kill(tmp_path / "first")
    assert moves(visit(start_browser(), url)) == made


def test_a_whole_game_a_review_and_a_puzzle_are_carried_to_another_browser(start_browser, site, tmp_path):
    page = visit(start_browser(), site.url)
    player = sit(page, site)
    play(player, 1000)
    for score in player.game.scores():
        expect(page.locator(".final-score")).to_contain_text(str(score["total"]))
    page.locator("dialog").get_by_role("link", name="Review").click()
    page.locator(".review-list li").first.wait_for(timeout=LONG["timeout"] * 4)

    puzzle = next(each for each in shipped().values() if "players 2" in each.record)
    page.goto(f"{site.url}#/puzzles/all/{puzzle.id}")
    solver = Puzzler(page)
    solver.play(puzzle.best)
    page.wait_for_selector(".puzzle-verdict[data-verdict]")
    solver.expect_verdict("right")

    page.goto(f"{site.url}#/")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my games").click()
    download.value.save_as(tmp_path / "games.db")
    page.context.close()
    other = visit(start_browser("second"), site.url)
    other.locator(".local-luggage input").set_input_files(tmp_path / "games.db")
    expect(other.locator(".toast")).to_contain_text("1 game or analysis was added", **LONG)
    other.get_by_role("link", name="Scores").click()
    expect(other.locator(".final-score")).to_contain_text(str(player.game.scores()[0]["total"]))


def test_a_full_storage_refuses_the_move_and_a_new_version_takes_over_only_when_whole(start_browser, site):
    context = start_browser()
    page = visit(context, site.url)
    page.wait_for_selector("[data-offline=true]")
    player = sit(page, site)
    made = moves(page)
    devtools, origin = context.new_cdp_session(page.page), page.evaluate("location.origin")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.wait_for_selector("[data-storage=full]")
    player.press("confirm")  # of what makes up for a low roll
    expect(page.locator(".toast")).to_contain_text("could not save")
    assert moves(page) == made
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    page.locator("[data-storage]").wait_for(state="detached")
    play(player, 1)
    made = moves(page)

    [old] = [path.name for path in site.folder.glob("v-*")]
    new = f"v-{'0' * 16}"
    for name in ("index.html", "offline.js"):
        (site.folder / name).write_bytes(
            (site.folder / name).read_bytes().replace(old.encode(), new.encode())
        )
    update = """async () => {
        const worker = (await (await navigator.serviceWorker.ready).update()).installing;
        while (worker && !["redundant", "activated"].includes(worker.state))
            await new Promise((changed) => worker.addEventListener("statechange", changed));
    }"""
    page.evaluate(update)
    page.reload()
    assert moves(page) == made
    assert old in page.locator("#release").text_content()
    (site.folder / old).rename(site.folder / new)
    eventually(lambda: page.evaluate(update) or page.get_by_text("A new version").count(), "the update")
    site.stop()
    page.reload()
    assert moves(page) == made
    assert new in page.locator("#release").text_content()
    assert page.evaluate("caches.keys()") == [f"marcopolo /games/marco-polo/ {new}"]


def test_a_browser_that_keeps_nothing_says_so_and_plays(start_browser, site):
    [worker] = site.folder.glob("v-*/python.js")
    refusal = b'indexedDB.open = () => { throw new DOMException("blocked", "SecurityError"); };'
    worker.write_bytes(refusal + worker.read_bytes())
    page = visit(start_browser(), site.url)
    page.get_by_role("button", name="Play now").click()
    assert moves(page) > 0
    expect(page.locator("[data-storage=blocked]")).to_contain_text("your games will be lost")


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_other_browsers_start_a_game_and_have_it_after_a_reload(kind, site, tmp_path):
    def moves_made():
        for _ in range(4):  # Python's start may take longer than any other wait
            with suppress(AssertionError):
                page.wait_for_selector(f"{ASKED}, [data-stopped]")
                break
        assert page.locator(ASKED).count(), page.locator("body").inner_text()
        return page.locator(".session").element().get_attribute("data-moves")

    with ExitStack() as cleanup:
        page = Page(kind(tmp_path, cleanup), site.url)
        page.driver.get(site.url)
        page.locator(".home-cartouche .primary").click()
        made = moves_made()
        page.driver.refresh()
        assert moves_made() == made
