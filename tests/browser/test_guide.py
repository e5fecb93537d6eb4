"""The guided first game, followed to the letter."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, assert_accessible
from tests.browser.games import confirm, end_turn, open_menu, press


@pytest.mark.parametrize(
    ("size", "language"), [pytest.param(DESKTOP, "en", marks=pytest.mark.soak), (PHONE, "fr")]
)
def test_the_guide_leads_through_a_round_and_then_leaves(visit, size, language):
    touch = size == PHONE
    page = visit(size, language, touch)
    card = page.locator(".guide-card")

    def reaches(stage):
        expect(page.locator(".session")).to_have_attribute("data-stage", stage)

    def read(*stages):
        for stage in stages:
            reaches(stage)
            if stage in ("coins", "bonus"):
                bonus = page.locator('[data-do="bonus"], [data-area="bonus"]').first
                pointed = (
                    page.locator('[data-target="space:purse"]') if stage == "coins" and not touch else bonus
                )
                expect(pointed).to_have_css("outline-style", "solid")
            card.locator(".primary").click()

    def play(stage, *targets):
        reaches(stage)
        press(page, *targets)
        if touch or stage == "travel":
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
    read("fees", "coins", "bonus", "farewell")
    expect(card).to_have_count(0)
    if touch:
        return

    open_menu(page).get_by_role("link", name="Replay and review").click()
    page.get_by_role("button", name="Review").click()
    expect(page.locator(".review")).to_contain_text("The guided round is not judged.")
    expect(page.locator(".review-list li")).to_have_count(0)


def test_each_guided_game_keeps_its_card_and_says_what_the_stage_has_closed(visit):
    page = visit()
    session = page.locator(".session")
    home = page.url
    page.locator(".home-learn").click()
    page.locator(".guide-card .primary").click()
    expect(session).to_have_attribute("data-stage", "mat")
    first = page.url
    page.goto(home)
    page.locator(".home-learn").click()
    expect(session).to_have_attribute("data-stage", "welcome")
    page.goto(first)
    page.reload()
    expect(session).to_have_attribute("data-stage", "mat")

    page.locator('[data-target="space:coins"]').click()
    expect(page.locator(".refusal")).to_contain_text("Not at this step")
    press(page, "die:0", "die:1", "space:travel")
    page.locator("[data-asks=journey] [data-target='place:moscow']").click()
    expect(page.locator(".refusal")).to_have_text("MoscowNot at this step")

    # As the first release stored it.
    page.evaluate("(id) => localStorage['marcopolo.guided'] = JSON.stringify(id)", first.split("/")[-1])
    page.evaluate("localStorage.removeItem('marcopolo.guides')")
    page.reload()
    expect(session).to_have_attribute("data-stage", "welcome")
