"""The guided first game, followed to the letter."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, assert_accessible
from tests.browser.games import confirm, end_turn, open_menu, press


@pytest.mark.parametrize(("size", "language"), [(DESKTOP, "en"), (PHONE, "fr")])
def test_the_guide_leads_through_a_round_and_then_leaves(visit, size, language):
    touch = size == PHONE
    page = visit(size, language, touch)
    card = page.locator(".guide-card")

    def reaches(lesson):
        expect(page.locator(".session")).to_have_attribute("data-lesson", lesson)

    def read(*lessons):
        for lesson in lessons:
            reaches(lesson)
            card.locator(".primary").click()

    def play(lesson, *targets):
        reaches(lesson)
        press(page, *targets)
        if touch or lesson == "travel":
            confirm(page)

    page.locator(".home-learn").click()
    reaches("welcome")
    assert_accessible(page)
    read("welcome", "mat", "goals")
    play("travel", "die:0", "die:1", "space:travel", "place:alexandria")
    reaches("arrived")
    page.reload()
    reaches("arrived")
    end_turn(page)
    play("card", "die:2", "space:K1")
    end_turn(page)
    play("bazaar", "die:0", "die:1", "level:silk:4")
    expect(page.locator(".says")).to_contain_text(re.compile("complete a contract|remplir un contrat"))
    play("complete", "held:S3")
    end_turn(page)
    play("contracts", "die:0", "space:contracts")
    page.locator("[data-asks=pick], [data-asks=end]").wait_for()
    if page.locator("[data-asks=pick]").count():
        press(
            page, page.locator("[data-target^='offer:'][data-state=lit]").first.get_attribute("data-target")
        )
        if touch:
            confirm(page)
        expect(page.locator("[data-target^='held:']").first).to_be_visible()
        confirm(page)
    end_turn(page)
    read("fees", "bonus", "farewell")
    expect(card).to_have_count(0)
    if touch:
        return

    open_menu(page).get_by_role("link", name="Replay and review").click()
    page.get_by_role("button", name="Review").click()
    expect(page.locator(".review-player.s1")).to_contain_text("The guided round is not judged.")
    expect(page.locator(".review-player.s1 article")).to_have_count(0)
