"""The lessons, as a newcomer plays them."""

from playwright.sync_api import expect

from marcopolo.lessons.course import COURSE
from tests.browser.checks import PHONE, assert_accessible, assert_laid_out
from tests.browser.puzzling import Puzzler


def test_a_lesson_is_missed_then_found_and_stays_done(visit):
    page = visit(PHONE, touch=True)
    page.get_by_role("link", name="Lessons").tap()
    assert_accessible(page)
    page.locator("[data-lesson-name=most_contracts]").tap()
    expect(page.locator(".lesson-text")).to_contain_text("A small contract counts")
    page.get_by_role("button", name="Try it on the board").tap()
    lesson = COURSE["most_contracts"]
    Puzzler(page, True, "lesson-most_contracts").play(lesson.tempting)
    page.get_by_role("button", name="Try again").tap()
    solver = Puzzler(page, True, "lesson-most_contracts")
    solver.play(lesson.best)
    for _ in range(2):
        solver.expect_verdict("right")
        expect(page.locator(".puzzle-verdict")).not_to_contain_text("comes back")
        expect(page.locator(".lesson-evidence")).to_contain_text("% of the games")
        expect(page.locator(".turn-list li")).to_contain_text(["Yours", "Tempting"])
        page.reload()
    expect(page.locator(".turn-list")).to_be_visible()
    assert_laid_out(page)
    assert_accessible(page)
    page.get_by_role("button", name="Next lesson").tap()
    expect(page.locator(".puzzle-panel h2")).to_have_text("Choosing goals")
    page.locator(".puzzle-panel").get_by_role("link", name="All lessons").tap()
    expect(page.locator("[data-done=true]")).to_have_attribute("data-lesson-name", "most_contracts")
