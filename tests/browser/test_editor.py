"""Copying a real table."""

import re

import pytest
from playwright.sync_api import expect

from marcopolo import Game, editing
from tests.browser.checks import DESKTOP, PHONE, assert_accessible, assert_in_sight
from tests.browser.games import FINISHED, FINISHED_GAME, open_menu
from tests.browser.test_analysis import board
from tests.record.manual import POSITION


@pytest.fixture
def editor(visit, server):
    def open_editor(*screen, **options):
        page = visit(*screen, url=f"{server.url}/#/copy", **options)
        page.locator(".editor-options [role=radiogroup]").last.get_by_role("radio").last.check()
        return page

    return open_editor


def field(page, name):
    return page.locator(f'[data-field="{name}"]')


def pick(page, *ids):
    for name in ids:
        page.locator(f'[data-choice="{name}"]').click()


def click(page, name):
    page.get_by_role("button", name=re.compile(f"^{name}")).click()


def expect_open(page, name):
    expect(page.locator(".editor-panel")).to_have_attribute("data-open", name)


def checked(page, button):
    """The server's answer to a click on a way out."""
    with page.expect_response("**/api/setups/check") as answer:
        page.get_by_role("button", name=button, exact=True).click()
    return answer.value.json()


def picks_of(setup):
    """In the order in which the editor asks."""
    row = setup["position"]["row"] if setup["position"] else setup["piles"][0]
    cards = [card for cards in setup["cards"].values() for card in cards]
    tiles = list(setup["tiles"].values())
    return [*cards, *tiles, *row, *setup["characters"], *setup["draft"], *setup["starting"]]


def test_a_whole_set_up_takes_one_click_a_card_and_that_board_is_played(visit):
    wanted = editing.setup_of(Game(3, seed=5, characters="draft").record())
    wanted["piles"][1:] = [[None] * 6] * 4
    wanted |= {"special": [None] * 8, "goals": [[None] * 2, wanted["goals"][1], [None] * 2]}
    page = visit()
    page.get_by_role("link", name="Analyse").click()
    page.get_by_role("link", name="Copy my table").click()
    page.get_by_label("Fees go to the rival").check()
    page.get_by_label("Characters still to be drafted").check()
    pick(page, *picks_of(wanted))
    page.locator("[data-do=goals]").nth(1).click()
    pick(page, *wanted["goals"][1])
    assert editing.setup_of(checked(page, "Play")["record"]) == wanted

    expect(page.get_by_role("radiogroup", name="Yellow").get_by_label("Here")).to_be_checked()
    click(page, "Start the game")
    expect(page).to_have_url(re.compile("#/table/"))
    moscow = wanted["cards"]["moscow"][0]
    expect(page.locator(f'.spot-moscow [data-target="space:{moscow}"]')).to_be_visible()
    page.go_back()
    expect(field(page, "cards.moscow.0")).to_have_attribute("data-holds", moscow)


def test_filters_keys_and_swaps_and_nothing_is_lost(editor):
    page = editor()
    choices = page.locator("[data-choice]")
    page.locator('[data-filter="gives:vp"]').click()
    page.locator('[data-filter="takes:gold"]').click()
    assert choices.evaluate_all("all => all.map((it) => it.dataset.choice)") == ["K16", "K23", "K24"]
    pick(page, "K23")
    expect(choices).to_have_count(31)
    for typed, following in (("k2", "cards.samarcanda.0"), ("2 silk 3 poi", "cards.karachi.0")):
        page.keyboard.type(typed)
        page.keyboard.press("Enter")
        expect_open(page, following)
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect_open(page, "cards.karakorum.0")
    page.keyboard.press("Escape")
    expect(field(page, "cards.karakorum.0")).to_be_focused()

    def expect_cards(*ids):
        for city, card in zip(("alexandria", "moscow", "samarcanda", "karachi"), ids, strict=True):
            expect(field(page, f"cards.{city}.0")).to_have_attribute("data-holds", card)

    expect_cards("K23", "K2", "K20", "K3")
    field(page, "cards.moscow.0").click()
    pick(page, "K23")
    expect_cards("K2", "K23", "K20", "K3")

    checked(page, "Analyse")
    expect(page.locator(".editor-refusal")).to_contain_text("Karakorum, city card: still empty")
    expect(field(page, "starting.2")).to_have_attribute("data-faulty", "true")
    assert_accessible(page)
    click(page, "Shuffle the rest")
    expect(page.locator(".editor-refusal")).to_have_count(0)
    expect(page.locator("[data-field^=goals][data-holds]")).to_have_count(0)
    click(page, "Clear the table")
    page.reload()
    expect_open(page, "cards.alexandria.0")
    page.keyboard.press("Control+z")
    expect_cards("K2", "K23", "K20", "K3")
    assert checked(page, "Analyse")["faults"] == []
    expect(page).to_have_url(re.compile("#/view/analyses/"))
    expect(page.locator('.spot-moscow [data-target="space:K23"]')).to_be_visible()


def test_a_later_turn_is_entered_on_a_phone_in_french_and_refused_until_it_is_right(editor):
    wanted = editing.setup_of(POSITION)
    page = editor(PHONE, "fr", touch=True)
    panel = page.locator(".editor-panel")
    page.get_by_label("Partie en cours").check()
    page.get_by_label("2 joueurs").check()
    click(page, "Les remplir")
    for name in picks_of(wanted):
        if name in ("K26", "T8", "C33"):
            assert_in_sight(page, "[data-field][aria-current=true], .editor-finish > button")
        click(page, "Déjà prise") if name == "none" else pick(page, name)
    panel.get_by_role("radiogroup", name="Manche", exact=True).get_by_label("3").check()

    def add(*dice):
        for die in dice:
            page.locator(f'[data-add="{die}"]').click()

    for number, seat in enumerate(wanted["position"]["seats"], 1):
        page.locator("[data-do=next]").click()
        amounts = [*seat["stock"].values(), len(seat["completed"])]
        for at, amount in enumerate(amounts):
            if amount:
                panel.locator("input").nth(at).fill(str(amount))
        add(*seat["dice"])
        panel.locator("select").select_option(seat["figures"][0])
        for place in seat["posts"]:
            page.locator(f'[data-post="{number}:{place}"]').click()
    assert_accessible(page)
    for name, card in (("held.0.0", "C9"), ("goals.0.0", "G1")):
        field(page, name).click()
        pick(page, card)
    pick(page, "G12")

    page.locator("[data-tab=actions]").click()
    page.locator('[data-target="space:coins"]').click()
    add("1")
    page.locator('[data-target="space:travel"]').click()
    panel.get_by_role("radio", name="Jaune").check()
    add("3")
    page.locator("[data-tab=map]").click()
    field(page, "cards.alexandria.0").click()
    click(page, "Son dé")
    add("3")

    assert checked(page, "Jouer")["record"] is None
    expect(page.locator(".editor-refusal")).to_have_text(re.compile(r"Voyage, dés\s: il faut 2\sdés"))
    expect_open(page, "space.travel")
    add("4")
    expect(page.locator(".editor-refusal")).to_have_count(0)
    assert editing.setup_of(checked(page, "Jouer")["record"]) == wanted
    assert_accessible(page)


def test_completed_contracts_that_nobody_named_are_counted_on_the_mat(visit):
    setup = editing.setup_of(POSITION)
    setup["position"]["seats"][0]["completed"] = [None] * 3
    page = board(visit, editing.record_of(setup), 0)
    expect(page.locator('[data-anchor="drawer:1"]').first).to_have_text("3")


def test_a_position_of_a_game_comes_to_the_editor_whole(visit):
    ends = [at for at, (_, move) in enumerate(FINISHED_GAME.history(), 1) if move == "end"]
    moves = ends[len(ends) // 2] + 1
    game = Game.from_record(re.sub(r"(?m)^\d.*\n", "", FINISHED), auto_roll=False)
    for _, move in FINISHED_GAME.history()[:moves]:
        game.play(move)
    wanted = editing.setup_near(game)
    assert wanted["position"]["placed"]
    wanted["piles"] = [[None] * len(pile) for pile in wanted["piles"]]
    wanted["special"] = [None] * len(wanted["special"])

    page = board(visit, FINISHED, moves)
    open_menu(page).get_by_role("button", name="Edit this position").click()
    expect(page.get_by_label("A later turn")).to_be_checked()
    assert checked(page, "Play")["record"] == editing.record_of(wanted)


def test_the_rules_page_lists_every_card_and_a_tooltip_gives_its_id(visit, server):
    page = visit(DESKTOP, url=f"{server.url}/#/rules")
    expect(page.locator(".rules-cards .picture")).to_have_count(31 + 10 + 6 + 6 + 38 + 18)
    page.locator("[data-explain=K12]").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("City card K12")
