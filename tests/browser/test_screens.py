"""Every screen around the table passes axe-core and fits its window, with the longest names."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.games import FINISHED, HOSTILE_NAME, open_menu

NAMES = ["W" * 40, HOSTILE_NAME, ""]


@pytest.mark.parametrize(
    ("size", "language"), [pytest.param(DESKTOP, "en", marks=pytest.mark.soak), (PHONE, "fr")]
)
def test_screens_are_accessible_and_fit(visit, sit, server, size, language):
    page = visit(size, language, size == PHONE, refusals=True)

    def check(selector):
        expect(page.locator(selector).first).to_be_visible()
        assert_no_sideways_scroll(page)
        assert_accessible(page)
        assert page.evaluate("innerWidth") == size[0]

    def close():
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)

    sit(page, seats=["human", "human", "open"], names=NAMES)
    check(".lobby-field")
    finished = sit(page, seats=["human", "human", "random"], names=NAMES, record=FINISHED)
    check(".final-score")
    close()
    open_menu(page)
    check(".menu-seats")
    page.locator(".menu-pair button").click()
    check("dialog .rules-text")

    page.goto(f"{server.url}/#/view/tables/{finished}/40")
    check(".analysis-bar")
    page.locator(".analysis-bar .primary").click()
    check("dialog .picker-rows")
    close()
    page.locator("[data-tab=players]" if size == PHONE else ".analysis-panel label:last-child").click()
    page.locator(".log-box > header button").click()
    check("dialog .log-passages")

    for address, selector in (
        ("", ".home-game"),
        ("rules", ".rules-text"),
        ("table/none", ".screen-failure"),
    ):
        page.goto(f"{server.url}/#/{address}")
        check(selector)
    page.goto(f"{server.url}/#/new")
    page.locator(".setup-head input").last.check()
    check(".picker-medals")


def test_things_explain_themselves_on_hover_and_on_a_long_press(visit):
    page = visit()
    page.locator("[data-explain=berke]").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("He pays no fee")

    phone = visit(PHONE, "fr", touch=True)
    box = phone.locator("[data-explain=kubilai]").bounding_box()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch = phone.context.new_cdp_session(phone)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(phone.get_by_role("tooltip")).to_contain_text("Il commence à Pékin")
