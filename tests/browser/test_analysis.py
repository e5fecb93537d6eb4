"""The analysis board."""

from pathlib import Path

from playwright.sync_api import expect

from marcopolo import Game
from tests.browser.checks import PHONE, assert_accessible, assert_in_sight, assert_no_sideways_scroll
from tests.browser.games import confirm, open_menu, opening, press, upload
from tests.browser.test_viewer import stands_at
from tests.server.clients import before_a_draw
from tests.server.test_lines import face_down

PLAYED = opening("1 coins with 2", "1 end")


def board(visit, record, moves, *screen, **options):
    page = visit(*screen, **options)
    upload(page, record.encode())
    stands_at(page, 0)
    page.get_by_role("slider").fill(str(moves))
    stands_at(page, moves)
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def saved(page):
    expect(page.locator(".analysis-where")).to_contain_text("Saved")


def downloaded(page) -> Game:
    with page.expect_download() as download:
        open_menu(page).get_by_role("button", name="Download").click()
    page.keyboard.press("Escape")
    return Game.from_record(Path(download.value.path()).read_bytes(), auto_roll=False)


def moves_of(page):
    return [move for _, move in downloaded(page).history()]


def test_a_move_is_saved_once_the_server_answers_again_and_undo_takes_it_away(visit):
    page = board(visit, PLAYED, 2, refusals=True)
    page.route("**/api/analyses/*", lambda route: route.abort(), times=2)
    press(page, "die:1", "space:coins")
    expect(page.locator(".analysis-where")).to_contain_text("Not saved")
    saved(page)
    expect(page.locator(".analysis-count")).to_have_text("2")
    page.locator("[data-do=undo]").click()
    stands_at(page, 2)
    expect(page.locator(".analysis-count")).to_have_count(0)


def test_dice_are_typed_and_a_variation_gets_the_recorded_ones(visit):
    page = board(visit, PLAYED, 0)
    expect(page.locator(".analysis-roll select")).to_have_count(5)
    page.keyboard.type("166611")
    page.keyboard.press("Enter")
    stands_at(page, 1)
    expect(page.locator(".analysis-roll")).to_contain_text("Yellow rolls, as before")
    assert_accessible(page)
    page.keyboard.press("e")
    stands_at(page, 2)
    assert moves_of(page) == ["roll 1 1 6 6 6", "roll 2 3 4 5 6"]


def test_an_unknown_card_is_named_on_a_phone(visit):
    game, move = before_a_draw()
    page = board(visit, face_down(game.record()), 2, PHONE, touch=True)
    press(page, f"held:{move.split()[1]}")
    confirm(page)
    button(page, "Choose it").tap()
    card = page.locator(".cards-unseen [aria-pressed=false]").first
    wanted = card.get_attribute("data-contract")
    assert_no_sideways_scroll(page)
    card.tap()
    expect(page.locator(f'[data-target="held:{wanted}"]')).to_be_visible()
    assert_in_sight(page, ".analysis-bar button, .tabs button")
    assert downloaded(page).view(1).players[0].contracts == (wanted,)
    page.locator("[data-tab=panel]").tap()
    expect(page.locator(".analysis-count")).to_have_count(0)


def test_the_bots_play_a_fresh_deal_on_by_the_turn_and_by_the_round(visit):
    page = visit()
    page.get_by_role("link", name="Analysis board").click()
    button(page, "Open the board").click()
    for span in ("One turn", "This round"):
        button(page, "Let the bots play on").click()
        page.get_by_role("radio", name="Novice").check()
        button(page, span).click()
        if span == "One turn":
            stands_at(page, 1)
    expect(page.locator(".analysis-roll")).to_be_visible()
    assert [move.split()[0] for move in moves_of(page)] == ["choose", "choose", "keep", "keep"]
