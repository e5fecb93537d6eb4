"""The analysis board."""

import re
from pathlib import Path

from playwright.sync_api import expect

from marcopolo import Game
from marcopolo.editing import record_of, setup_at
from tests.browser.checks import PHONE, assert_accessible, assert_in_sight, assert_no_sideways_scroll
from tests.browser.games import (
    FINISHED,
    FINISHED_GAME,
    HOSTILE_NAME,
    confirm,
    end_turn,
    open_menu,
    opening,
    press,
    upload,
)
from tests.browser.test_viewer import stands_at
from tests.server.clients import before_a_draw
from tests.server.test_lines import face_down, last_turn_of_a_round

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


def file_of(page, which=-1) -> str:
    """The line on show, or with 0 the whole analysis."""
    with page.expect_download() as download:
        open_menu(page).get_by_role("button", name="Download").nth(which).click()
    page.keyboard.press("Escape")
    return Path(download.value.path()).read_text(encoding="utf-8")


def downloaded(page) -> Game:
    return Game.from_record(file_of(page), auto_roll=False)


def delete(page, what):
    button(page, what).click()
    page.get_by_role("dialog").get_by_role("button", name="Delete", exact=True).click()


def moves_of(page):
    return [move for _, move in downloaded(page).history()]


def test_a_variation_is_walked_promoted_pruned_and_found_again(visit, sit, server):
    page = visit(blank=True)
    table = sit(page, seats=["human"] * 3, record=FINISHED)
    page.goto(f"{server.url}/#/view/tables/{table}/2")
    press(page, "die:0", "space:coins")
    end_turn(page)
    stands_at(page, 4)
    expect(page).to_have_url(re.compile(r"#/view/analyses/\w+/4/v\d+$"))
    saved(page)
    page.reload()
    stands_at(page, 4)
    own = moves_of(page)[2:]
    assert (own[0].split()[0], own[1:]) == ("coins", ["end"])

    page.keyboard.press("Shift+ArrowDown")
    assert downloaded(page).history() == FINISHED_GAME.history()
    page.get_by_role("radio", name="Lines").check()
    page.locator(".lines .lines button").click()
    button(page, "Make main line").click()
    expect(page).to_have_url(re.compile("/4$"))
    page.locator(".lines .lines button").first.click()
    delete(page, "Delete this variation")
    expect(page.locator(".lines .lines")).to_have_count(0)
    button(page, "Put it back").click()
    delete(page, "Delete this variation")
    saved(page)

    page.goto(server.url)
    shelf = page.locator("[data-shelf=analyses]")
    expect(page.locator(".home-due")).to_have_count(0)
    shelf.get_by_role("link").click()
    stands_at(page, 4)
    assert moves_of(page)[2:] == own
    page.goto(server.url)
    shelf.get_by_role("button").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(shelf).to_have_count(0)


def test_deleting_what_follows_asks_and_can_be_undone_and_the_file_still_opens_whole(visit, server):
    page, moves = board(visit, PLAYED, 1), [move for _, move in Game.from_record(PLAYED).history()]
    page.get_by_role("radio", name="Lines").check()
    button(page, "Delete what follows").click()
    expect(page.get_by_role("dialog")).to_contain_text("3 moves will be deleted")
    button(page, "Cancel").click()
    assert moves_of(page) == moves
    delete(page, "Delete what follows")
    page.get_by_role("radio", name="Coach").check()
    button(page, "Use these").click()
    stands_at(page, 2)
    saved(page)
    page.reload()
    page.get_by_role("radio", name="Lines").check()
    button(page, "Put it back").click()
    stands_at(page, 1)
    expect(button(page, "Put it back")).to_have_count(0)
    assert Game.from_record(file_of(page, 0)).record() == PLAYED
    delete(page, "Delete what follows")
    saved(page)
    page.goto(server.url)
    upload(page, PLAYED.encode())
    stands_at(page, 0)
    assert moves_of(page) == moves


def test_comments_and_variations_travel_as_pasted_text_and_a_reader_knows_whose_they_are(visit, server):
    page = board(visit, PLAYED, 2)
    press(page, "die:1", "space:coins")
    stands_at(page, 3)
    page.get_by_role("radio", name="Lines").check()
    button(page, "Comment").click()
    page.get_by_role("dialog").get_by_role("textbox").fill(f"{HOSTILE_NAME}\n) 1 end")
    button(page, "Done").click()
    open_menu(page).get_by_label("Name of this analysis").fill("Friday")
    page.keyboard.press("Escape")
    text = file_of(page, 0)
    saved(page)

    reader = visit(url=page.url)
    expect(reader.locator("[data-note-kind=foreign]")).to_contain_text(re.compile("Friday.*somebody else"))
    reader.goto(f"{server.url}/#/analyse")
    reader.get_by_label("Or paste its text").fill(text)
    button(reader, "Open this text").click()
    reader.get_by_role("radio", name="Lines").check()
    expect(reader.locator(".lines .lines .analysis-comment")).to_have_text(f"{HOSTILE_NAME} ) 1 end")
    assert file_of(reader, 0) == text


def test_whoever_moves_on_a_link_or_in_an_outdated_tab_gets_a_copy(visit):
    page = board(visit, PLAYED, 4, refusals=True)
    expect(page).to_have_url(re.compile("/4$"))
    link = page.url
    reader, tab = visit(url=link), page.context.new_page()
    tab.goto(link)
    stands_at(tab, 4)
    for die, each in enumerate((reader, page, tab)):
        each.bring_to_front()
        press(each, f"die:{die}", "space:purse")
        stands_at(each, 5)
        saved(each)
        if each is not page:
            expect(each.locator(".toast")).to_contain_text("a copy of your own")
    expect(open_menu(tab).get_by_label("Name of this analysis")).to_have_value("Analysis (copy 1)")
    page.goto(link)
    page.reload()
    assert moves_of(page)[4:] == ["purse with 3"]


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
    expect(page.locator("[data-target^=held] .guess-mark")).to_be_visible()
    assert re.search(r"(?m)^special C\d+\? ", file_of(page))
    button(page, "Name it").tap()
    card = page.locator(".cards-unseen [aria-pressed=false]").first
    wanted = card.get_attribute("data-contract")
    assert_no_sideways_scroll(page)
    card.tap()
    expect(page.locator(f'[data-target="held:{wanted}"]')).to_be_visible()
    expect(page.locator(".guess-mark")).to_have_count(0)
    assert_in_sight(page, ".analysis-bar button, .tabs button")
    assert downloaded(page).view(1).players[0].contracts == (wanted,)
    page.locator("[data-tab=panel]").tap()
    expect(page.locator(".analysis-count")).to_have_count(0)


def test_a_new_rounds_row_is_named_in_a_later_start(visit):
    page = board(visit, face_down(record_of(setup_at(last_turn_of_a_round()))), 0)
    press(page, "die:0", "space:purse")
    end_turn(page)
    button(page, "Name them").click()
    cards = page.locator(".cards-unseen button")
    row = [cards.nth(nth).get_attribute("data-contract") for nth in range(6)]
    for nth in range(6):
        cards.nth(nth).click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    saved(page)
    page.reload()
    assert list(downloaded(page).view(None).offer) == row


def test_the_coach_ranks_ones_turn_draws_its_plan_compares_and_thinks_longer(visit):
    history = FINISHED_GAME.history()
    ends = [number for number, (_, move) in enumerate(history, 1) if move == "end"]
    page = board(visit, FINISHED, ends[-7])
    button(page, "Turn the coach on").click()
    expect(page.locator(".coach-chances li > b")).to_have_text(
        [re.compile(r"^(under 5|over 95|\d?5|[1-9]0)%$")] * 3
    )
    expect(page.locator(".turn-tag")).to_have_text("Played")
    expect(page.locator(".coach-method")).to_contain_text("can see")
    expect(page.locator(".chart .plan-legend")).to_contain_text("trial games")
    assert_accessible(page)
    button(page, "Compare").click()
    expect(page.locator(".compare .plan-sketch")).to_have_count(2)
    expect(page.locator(".compare-verdict")).to_contain_text(re.compile("better by|about equal"))
    page.keyboard.press("Escape")

    held = []
    page.route("**/lines/coach", lambda route: held.append(route))
    with page.expect_request("**/lines/coach"):
        button(page, "Think longer").click()
    expect(page.locator(".coach progress")).to_be_visible()
    button(page, "Stop").click()
    held[0].continue_()
    expect(page.locator(".coach")).to_have_attribute("data-effort", "2")
    expect(page.locator(".coach")).to_have_attribute("aria-busy", "false")
    assert len(held) == 1
    page.unroute("**/lines/coach")
    page.reload()
    expect(page.locator(".coach")).to_have_attribute("data-effort", "2")
    button(page, "Play it").click()
    expect(page.locator(".session")).not_to_have_attribute("data-moves", str(ends[-7]))

    button(page, "Let the bots play on").click()
    page.get_by_role("radio", name="Novice").check()
    button(page, "To the end").click()
    expect(page.locator(".coach-idle")).to_have_text("The game is over.")
    assert downloaded(page).is_over


def test_the_bots_play_a_fresh_deal_on_by_the_turn_and_by_the_round(visit):
    page = visit()
    page.get_by_role("link", name="Analyse").click()
    button(page, "Open the board").click()
    for span in ("One turn", "This round"):
        button(page, "Let the bots play on").click()
        page.get_by_role("radio", name="Novice").check()
        button(page, span).click()
        if span == "One turn":
            stands_at(page, 1)
    expect(page.locator(".analysis-roll")).to_be_visible()
    assert [move.split()[0] for move in moves_of(page)] == ["choose", "choose", "keep", "keep"]
