"""The playing screen of a four-player game, early and late, in every window."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, assert_accessible, assert_in_sight, assert_laid_out
from tests.browser.player import join
from tests.browser.scenes import crowded_game, legal, mover, out_of_posts, scene

WINDOWS = {(1920, 950): "desk", (1440, 900): "desk", (1440, 790): "desk", (1366, 650): "short"}
TOUCH_SCREENS = {
    (390, 664): "phone",
    (390, 844): "phone",
    (844, 390): "phone",
    (820, 1180): "tablet",
    (1024, 768): "tablet",
}


def opens_round_four(view):
    return view.round == 4 and view.phase == "turn" and len(mover(view).dice) >= 5


def early():
    def wanted(view):
        return (
            view.phase == "turn"
            and view.to_move == 4
            and len(mover(view).dice) == 5
            and legal(view, "travel")
        )

    return scene("matteo mercator wilhelm polos", wanted, extra="")


def late():
    return crowded_game("4 travel with b1 b2")


def resize(page, size, layout):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    expect(page.locator(".table")).to_have_attribute("data-layout", layout)


@pytest.mark.parametrize(
    "language", ["fr", *(pytest.param(other, marks=pytest.mark.soak) for other in ("en", "de"))]
)
@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_nothing_overlaps_or_is_cut_off(visit, sit, subtests, language, touch):
    page = visit(PHONE if touch else DESKTOP, language, touch)
    for moment in (early, late):
        game = moment()
        player = join(page, sit, game, touch)
        if moment is late:
            player.pick_dice(["b1", "b2"])
        for size, layout in (TOUCH_SCREENS if touch else WINDOWS).items():
            with subtests.test(f"{moment.__name__} {size}"):
                resize(page, size, layout)
                assert_laid_out(page)
                for tab in page.locator("[data-tab]").all():
                    tab.tap()
                    assert_laid_out(page)


def test_cards_leave_the_log_and_the_rivals_in_sight(visit, sit, subtests):
    page = visit(DESKTOP, "fr")
    join(page, sit, scene("matteo mercator wilhelm polos", opens_round_four))

    def check(*parts):
        for size in ((1440, 900), (1366, 650)):
            with subtests.test(f"{parts[0]} {size}"):
                resize(page, size, WINDOWS[size])
                for part in (*parts, ".rival", ".log-box > header", ".log-scroll"):
                    assert_in_sight(page, part)
                assert page.locator(".log-scroll").bounding_box()["height"] >= 18

    check(".log-income")
    assert_laid_out(page)
    resize(page, (1440, 900), "desk")
    assert_laid_out(page)
    page.click('[data-do="hint"]')
    page.locator(".hint .reason").evaluate("(reason) => reason.append(' Et bien plus encore.'.repeat(40))")
    check('[data-do="follow"]')


def test_each_of_wilhelms_eleven_posts_can_be_seen_and_moved(visit, sit, subtests):
    page = visit(DESKTOP, "fr")
    player = join(page, sit, out_of_posts())
    player.prepare("travel with 2 3", "step oasis1 moscow", "stop")
    player.press("confirm")
    choices = '[data-target^="move:relocate"]'
    expect(page.locator(choices)).to_have_count(11)
    for size, layout in WINDOWS.items():
        with subtests.test(str(size)):
            resize(page, size, layout)
            assert_in_sight(page, choices)


def test_a_phones_income_card_hides_no_action(visit, sit):
    page = visit(PHONE, "fr", touch=True)
    join(page, sit, scene("matteo mercator wilhelm polos", opens_round_four), touch=True)
    for part in (".log-income [data-own=true]", '[data-target="space:coins"]', '[data-target="space:khan"]'):
        assert_in_sight(page, part)


@pytest.mark.parametrize("touch", [False, pytest.param(True, marks=pytest.mark.soak)], ids=["mouse", "touch"])
def test_the_table_is_accessible_in_the_middle_of_a_move(visit, sit, touch):
    page = visit(PHONE if touch else DESKTOP, touch=touch)
    player = join(page, sit, late(), touch)
    player.pick_dice(["b1"])
    assert_accessible(page)
    player.press("back")
    player.prepare("travel with b1 b2", "step beijing xian")
    assert_accessible(page)
    for tab in ("contracts", "players") if touch else ():
        page.tap(f'[data-tab="{tab}"]')
        assert_accessible(page)
