"""The site with no server, in real browsers."""

import re
from contextlib import ExitStack, chdir, suppress

import pytest
from playwright.sync_api import expect, sync_playwright

from marcopolo.improving.collection import shipped
from tests.browser.checks import CHROMIUM
from tests.browser.conftest import UNHURRIED, UNPAINTED
from tests.browser.games import open_menu, opening, upload
from tests.browser.player import Player
from tests.browser.puzzling import Puzzler
from tests.hosting import eventually
from tests.other_browsers.engines import Firefox, WebKit
from tests.other_browsers.page import Page
from tests.server.clients import SQUANDERED, at_the_gates
from tests.site.visitor import ASKED, ASKING, LONG, kill, moves, play, sit, visit
from toolchain.site import folder, packs
from toolchain.site.downloads import ROOT

pytestmark = pytest.mark.soak

UPDATE = """async () => {
    const worker = (await (await navigator.serviceWorker.ready).update()).installing;
    while (worker && !["redundant", "activated"].includes(worker.state))
        await new Promise((changed) => worker.addEventListener("statechange", changed));
}"""
NEXT_APP = b"from marcopolo.tables.seats import seating; seating.LADDER = (*seating.LADDER, 'next')"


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
            context.on("console", lambda said: said.text.startswith("answered") and errors.append(said.text))
            context.on(
                "request",
                lambda sent: sent.url.startswith((site.url, "blob:", "data:")) or errors.append(sent.url),
            )
            return context

        yield start
    assert errors == []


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


def test_every_bot_plays_and_the_coach_tutors_and_ranks_a_board_from_a_file(start_browser, site):
    """Each loads modules, or reads files, that the build might have left out."""
    page = visit(start_browser(), site.url)
    page.wait_for_selector("[data-offline=true]")
    site.stop()
    for bot in page.request.get("server").json()["bots"]:
        table = page.request.post("tables", {"record": opening(), "seats": [bot, "human"]}).json()["id"]
        page.goto(f"{site.url}#/table/{table}")
        page.wait_for_selector(f'.session:not([data-moves="2"]) {ASKED}')

    record = at_the_gates().record()
    seats = ["human" if seat == at_the_gates().seat else "random" for seat in (1, 2)]
    table = page.request.post("tables", {"record": record, "seats": seats}).json()["id"]
    page.goto(f"{site.url}#/table/{table}")
    player = Player(page, table, record)
    player.press("hint")
    expect(page.locator("[data-area=hint]")).to_contain_text("Beijing", **LONG)
    page.keyboard.press("Escape")
    menu = open_menu(page)
    expect(menu.get_by_text(re.compile("link|another device|page closed", re.I))).to_have_count(0)
    menu.get_by_role("checkbox", name="Tutor").check()
    page.keyboard.press("Escape")
    player.make(SQUANDERED)
    player.press("confirm")
    expect(page.locator(".tutor")).to_contain_text("something better", **LONG)

    page.goto(f"{site.url}#/")
    upload(page, ("# Zoé’s game\n" + opening()).encode("cp1252"))
    page.get_by_role("radio", name="Board").check()
    page.get_by_role("radio", name="Characters").check()
    expect(page.locator(".analysis-page")).to_contain_text("Kubilai", **LONG)


def next_release():
    """The files of another build, whose page and whose app can both be told from this one's."""
    with chdir(ROOT):
        contents = packs.contents()
    contents["game"] |= {"site-packages/marcopolo/browser/__init__.py": NEXT_APP}
    files = folder.site_files({name: packs.packed(content) for name, content in contents.items()})
    return files, re.search(r"v-\w+", files["offline.js"].decode())[0]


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

    def runs(version, is_next):
        assert moves(page) == made
        assert version in page.locator("#release").text_content()
        assert ("next" in page.request.get("server").json()["bots"]) == is_next

    [old] = [path.name for path in site.folder.glob("v-*")]
    files, new = next_release()
    [pack] = [name for name in files if name.startswith("packs/game")]
    folder.write(site.folder, files | {pack: files[pack][:-1]})  # as a host has it during the upload
    page.evaluate(UPDATE)
    page.reload()
    runs(old, False)
    folder.write(site.folder, files)
    del site.asked[:]
    eventually(lambda: page.evaluate(UPDATE) or page.get_by_text("A new version").count(), "the update")
    assert {path for path in site.asked if "/packs/" in path} == {f"/games/marco-polo/{pack}"}
    # The open page goes on with its own files, which the host no longer has.
    page.get_by_role("button", name="Hint").click()
    page.wait_for_selector('[data-do="follow"]')
    runs(old, False)
    site.stop()
    page.reload()
    runs(new, True)
    eventually(lambda: page.evaluate("caches.keys()") == [f"marcopolo /games/marco-polo/ {new}"], "tidying")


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
