"""The tutor, taking back a turn, and playing a board again."""

from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_in_sight
from tests.browser.games import FINISHED, open_menu
from tests.browser.player import assert_shows_move, join
from tests.server.clients import SQUANDERED, at_the_gates


def with_tutor(page, sit, touch=False):
    player = join(page, sit, at_the_gates(), touch)
    open_menu(page).get_by_role("checkbox", name="Tutor").check()
    page.keyboard.press("Escape")
    return player


def is_remark(response):
    return response.url.endswith("/tutor") and response.ok and response.json()["remark"]


def test_the_tutor_holds_back_a_poor_turn_and_shows_a_better_one(visit, sit):
    page = visit(PHONE, touch=True, blank=True, refusals=True)  # a move may overtake a question
    player, card = with_tutor(page, sit, touch=True), page.locator(".tutor")
    page.clock.install()
    for answer in ("retry", "show"):
        with page.expect_response(is_remark):
            player.make(SQUANDERED)
        # However slow the machine, the page has read the answer before it stops waiting for one.
        page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
        player.press("confirm")
        expect(card).to_contain_text("There is something better")
        expect(card.locator(".coach-why")).to_contain_text("Beijing")
        page.clock.resume()
        assert_in_sight(page, ".tutor button")
        player.press(answer)
        assert_shows_move(player, 0)
        player.wait()
    expect(card.locator("dd")).to_contain_text(["takes coins", "Beijing"])
    card.get_by_role("button", name="Play the better turn").tap()
    expect(card).to_have_count(0)


def test_a_slow_tutor_keeps_nobody_waiting_and_speaks_after_the_turn(visit, sit):
    page, held = visit(blank=True, refusals=True), []
    page.route("**/tutor", lambda route: held.append((route, route.fetch())))
    player = with_tutor(page, sit)
    player.make(SQUANDERED)
    while not any(is_remark(answer) for _, answer in held):
        page.wait_for_timeout(50)
    player.make("end")
    route, answer = next(each for each in held if is_remark(each[1]))
    route.fulfill(response=answer)
    expect(page.locator(".tutor")).to_contain_text("There was something better")
    assert_accessible(page)
    player.press("retry")
    assert_shows_move(player, 0)
    page.unroute_all(behavior="ignoreErrors")


def test_the_tutor_still_judges_a_turn_after_a_hint(visit, sit):
    page = visit(blank=True, refusals=True)
    player = with_tutor(page, sit)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("[data-area=hint]")).to_contain_text("Beijing")
    page.keyboard.press("Escape")
    with page.expect_response(is_remark):
        player.make(SQUANDERED)


def test_the_menu_says_that_a_review_before_the_end_is_help(visit, sit):
    page = visit(blank=True)
    sit(page, seats=["human", "novice"])
    expect(open_menu(page)).to_contain_text("before the end, this game will not count towards your level")


def test_playing_on_is_against_the_bot_that_sat_opposite(visit, sit):
    page = visit(blank=True)
    sit(page, record=FINISHED, seats=["novice", "navigator", "human"])
    page.get_by_role("link", name="Replay").click()
    page.get_by_role("button", name="Next turn").click()
    page.get_by_role("button", name="Play from here").click()
    expect(page.get_by_role("radio", name="Navigator")).to_be_checked()


def test_a_turn_is_taken_back_past_a_roll_by_keyboard(begin):
    player = begin()
    page, start = player.page, len(player.steps)
    for move in ("reroll 3", "coins with 2", "end"):
        player.make(move)
    page.keyboard.press("u")
    page.get_by_role("dialog").get_by_role("button", name="Take it back").press("Enter")
    assert_shows_move(player, start)
    expect(page.locator("[data-do=restart]")).to_be_disabled()


def test_the_board_is_played_again_with_another_character(visit, sit):
    page = visit(blank=True)
    old = sit(page, record=FINISHED, seats=["human", "novice", "master"])
    page.get_by_role("button", name="This board again").click()
    sheet = page.get_by_role("dialog", name="This board again")
    sheet.get_by_role("radio", name="Kubilai").check(force=True)
    sheet.get_by_role("button", name="Start the game").click()
    expect(page.locator(".mat")).to_contain_text("Kubilai")
    assert old not in page.url
    expect(page.get_by_role("dialog")).to_have_count(0)
