"""What a browser's engine can get wrong: clicks, files and layout. MARCOPOLO_SHOTS=FOLDER keeps pictures."""

import os
import re
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys

from marcopolo import Game
from tests.browser.checks import DESKTOP, PHONE, assert_laid_out, assert_no_sideways_scroll
from tests.browser.games import FINISHED, HOSTILE_NAME
from tests.browser.player import next_deed
from tests.browser.scenes import lively, scene
from tests.browser.test_layout import TOUCH_SCREENS, WINDOWS, early, late
from tests.hosting import SOAK
from tests.other_browsers.page import Player

NAMES = ["W" * 40, HOSTILE_NAME, ""]
MENU = "button[aria-label=Menu]"
SIZES = WINDOWS | TOUCH_SCREENS if SOAK else [DESKTOP, PHONE]


def look(page, name, check):
    page.draw()
    if folder := os.environ.get("MARCOPOLO_SHOTS"):
        size = "{}x{}".format(*page.evaluate("[innerWidth, innerHeight]"))
        file = re.sub(r"\W+", "-", f"{type(page.engine).__name__} {size} {name}")
        page.engine.photograph(Path(folder, f"{file}.png"))
    check(page)


def close_sheet(page):
    ActionChains(page.driver).send_keys(Keys.ESCAPE).perform()
    page.wait_until_gone("dialog[open]")


def is_the_start(view):
    return view.round == 1


def is_nearly_over(view):
    return view.round == 5 and view.phase == "turn" and 2 <= sum(len(each.dice) for each in view.players) <= 3


def test_a_games_end_is_played_by_clicks_then_saved_and_opened_again(visit):
    page = visit()
    start = scene("matteo carpini", is_the_start if SOAK else is_nearly_over, extra="")
    player, choose = Player(page, start, people=[1, 2]), lively(1)
    while not player.game.is_over:
        player.make(*next_deed(player.game, choose))
    shown = page.locator(".final-score").inner_text()
    assert all(str(score["total"]) in shown for score in player.game.scores())

    page.locator("dialog a[href*='/view/']:not([href$=review])").click()
    page.wait_for_selector(".analysis-bar")
    page.locator(MENU).click()
    page.locator("dialog [data-do=download]").click()
    file = page.saved_file()
    assert Game.from_record(file.read_bytes(), auto_roll=False).history() == player.game.history()

    close_sheet(page)
    page.go("analyse")
    page.locator(".analysis-start input[type=file]").element().send_keys(str(file))
    slider = page.locator(".analysis-bar input[type=range]").element()
    assert "/view/analyses/" in page.driver.current_url
    assert int(slider.get_attribute("max")) == len(player.game.history())


@pytest.mark.parametrize(
    ("moment", "language"), [(late, "fr"), pytest.param(early, "en", marks=pytest.mark.soak)]
)
def test_nothing_on_the_table_overlaps_or_is_cut_off(visit, subtests, moment, language):
    page = visit(DESKTOP, language)
    player = Player(page, moment())
    if moment is late:
        player.pick_dice(["b1", "b2"])
    for size in SIZES:
        with subtests.test(f"{size}"):
            page.resize(size)
            look(page, moment.__name__, assert_laid_out)
            for tab in page.evaluate(
                "[...document.querySelectorAll('[data-tab]')].map((t) => t.dataset.tab)"
            ):
                page.locator(f"[data-tab={tab}]").click()
                look(page, f"{moment.__name__} {tab}", assert_laid_out)


@pytest.mark.parametrize(
    ("size", "language"), [(PHONE, "fr"), pytest.param(DESKTOP, "en", marks=pytest.mark.soak)]
)
def test_every_other_screen_fits_its_window(visit, size, language):
    page = visit(size, language)

    def check(selector):
        page.wait_for_selector(selector)
        look(page, selector, assert_no_sideways_scroll)

    page.sit(seats=["human", "human", "open"], names=NAMES)
    check(".lobby-field")
    Player(page, Game(2, seed=1, characters=["berke", "carpini"], goal_choice=True))
    check(".goalcard")
    finished = page.sit(seats=["human", "human", "random"], names=NAMES, record=FINISHED)
    check(".final-score")
    close_sheet(page)
    page.locator(MENU).click()
    check(".menu-seats")
    close_sheet(page)
    for address, selector in (
        (f"view/tables/{finished}/40", ".analysis-bar"),
        ("", ".home-game"),
        ("rules", ".rules-text"),
        ("table/none", ".screen-failure"),
        ("new", ".setup-head"),
        ("analyse", ".analysis-start"),
        ("copy", ".editor-bar"),
        ("event", ".setup-options"),
        ("key", "h2 + .ghost"),
        ("progress", ".progress-games, .screen-failure button"),
        ("puzzles", ".puzzle-themes"),
    ):
        page.go(address)
        check(selector)
    page.locator(".puzzle-themes a").click()
    check(".puzzle .table")
