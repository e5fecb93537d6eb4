"""The viewer and the review."""

import re
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import expect

from marcopolo import Game
from tests.browser.checks import PHONE, assert_accessible
from tests.browser.games import FINISHED, FINISHED_GAME, GAMES, end_turn, open_menu, opening, press, upload
from tests.browser.scenes import legal, scene
from tests.coach.test_reviews import review_of, swung_by_a_roll

MOVES = len(FINISHED_GAME.history())


def stands_at(page, moves):
    expect(page.locator(".session")).to_have_attribute("data-moves", str(moves))


def record_of(page):
    """The record of the game that the page is playing alone."""
    expect(page).to_have_url(re.compile(r"#/table/\w+$"))
    open_menu(page).get_by_role("link", name="Replay and review").click()
    expect(page.get_by_role("slider")).to_be_visible()
    with page.expect_download() as download:
        open_menu(page).get_by_role("button", name="Download").click()
    return Game.from_record(Path(download.value.path()).read_bytes(), auto_roll=False)


def test_an_uploaded_record_can_be_stepped_scrubbed_linked_to_and_played_on(visit):
    page = visit()
    upload(page, FINISHED.upper().replace("\n", "\r\n").encode("utf-16"))
    stands_at(page, 0)
    page.get_by_role("button", name="Next turn").click()
    stands_at(page, 2)
    page.keyboard.press("ArrowRight")
    stands_at(page, 3)
    expect(page.get_by_role("log")).to_contain_text("Blue travels")
    page.keyboard.press("End")
    stands_at(page, MOVES)
    page.get_by_role("slider").fill("6")
    expect(page).to_have_url(re.compile("/6$"))

    other = visit(url=page.url)
    stands_at(other, 6)
    other.get_by_role("button", name="Play from here").click()
    other.get_by_role("button", name="Start", exact=True).click()
    assert record_of(other).history() == FINISHED_GAME.history()[:6]


def test_the_log_tells_every_turn_of_a_game(visit):
    record = (GAMES / "055.txt").read_bytes()
    page = visit(language="fr")
    upload(page, record)
    page.get_by_role("radio", name="Journal").check()
    page.get_by_role("button", name="Journal").click()
    journal = page.get_by_role("dialog")
    turns = sum(move == "end" for _, move in Game.from_record(record).history())
    expect(journal.locator(".log-turn")).to_have_count(turns)
    assert not re.search(r"undefined|null|NaN|[][{}]|oasis\d|\b[CKS]\d", journal.inner_text())


def test_a_faulty_record_is_refused_with_its_line(visit):
    page = visit(language="fr", refusals=True)
    faulty = opening("1 coins with 1")
    upload(page, faulty.encode())
    line = len(faulty.splitlines())
    cause = "il manque un dé à Bleu pour « coins with 1 » (en main : 2 3 4 5 6)."
    expect(page.locator(".toast")).to_contain_text(f"Ligne {line} : {cause}")
    upload(page, re.sub(r"(pile 2) \w+", r"\1", faulty).encode())
    expect(page.locator(".toast")).to_contain_text("Ligne 9 : il faut 6 contrats, et il y en a 5.")
    upload(page, b"\x89PNG\r\n")
    expect(page.locator(".toast")).to_contain_text("marco-polo 1")


def test_a_mistake_is_tried_again_answered_and_played_on_without_changing_the_game(visit):
    page = visit()
    wasted = [f"1 purse with {die}" for die in (2, 3, 4, 5, 6)]
    upload(page, opening(*wasted, "1 end").encode())
    page.get_by_role("button", name="Review").click()
    expect(page.locator(".review-summary")).to_contain_text("The first thing to work on")
    assert_accessible(page)

    page.get_by_role("button", name="First mistake").click()
    card = page.locator(".review-card")
    stands_at(page, 2)
    expect(card).to_contain_text("uses the purse")
    expect(page.locator("[data-marked], .both-turns, .plan-legend")).to_have_count(0)
    press(page, "die:0", "space:coins")
    end_turn(page)
    expect(card.get_by_role("status")).to_contain_text(re.compile("Well found|new choice loses"))
    card.get_by_role("button", name="See the answer").click()
    expect(page).to_have_url(re.compile("/2/better$"))
    card.get_by_role("button", name="Play the better turn").click()
    card.get_by_role("button", name="What comes next?").click()
    expect(card.locator(".review-onward li").last).to_be_visible()
    assert_accessible(page)

    link = page.url
    page.go_back()
    expect(page.locator(".review-summary")).to_be_visible()
    expect(page.locator(".analysis-count")).to_have_count(0)
    expect(visit(url=link).locator(".both-turns")).to_contain_text("Better")


def test_the_chart_passes_through_the_chances_that_a_turning_point_tells(visit):
    game, page = swung_by_a_roll(), visit()
    upload(page, game.record().encode())
    page.get_by_role("button", name="Review").click()
    expect(page.locator(".review-swing").first).to_be_visible()
    grid = page.locator(".review-chart .viewer-grid").get_attribute("d")
    bottom, _, top = map(float, re.findall(r"M0 ([\d.]+)H", grid))
    line = page.locator(".review-chart polyline").get_attribute("points")
    review = review_of(game)
    drawn = [
        (round(float(x) * review["chart"][-1]["moves"] / 100), round((bottom - float(y)) / (bottom - top), 3))
        for x, y in re.findall(r"(\S+),(\S+)", line)
    ]
    swing = next(swing for swing in review["swings"] if swing["seat"] == 1)
    before, after = swing["chances"]
    assert ((swing["since"], before), (swing["until"], after)) in pairwise(drawn)


def test_a_fault_after_a_reroll_is_shown_and_tried_with_the_die_that_came_up(visit):
    page = visit(PHONE, touch=True)
    reroll = ["1 reroll 2", "1 roll 6"]
    upload(page, opening(*reroll, *(f"1 purse with {die}" for die in (3, 4, 5, 6, 6)), "1 end").encode())
    page.get_by_role("button", name="Review").tap()
    for closes in (True, False):
        page.get_by_role("button", name="First mistake").tap()
        stands_at(page, 4)
        expect(page.locator(".notices .review-card")).to_be_visible()
        expect(page.locator(".table")).to_have_attribute("data-asks", "action")
        assert page.locator(".page, .page-map").bounding_box()["height"] > 250
        if closes:
            page.get_by_role("button", name="Back to the overview").tap()
            expect(page.locator(".review-card")).to_have_count(0)
    page.get_by_role("button", name="Play on against bots").tap()
    assert record_of(page).history() == Game.from_record(opening(*reroll)).history()


def test_the_review_opens_on_my_seat_and_leaves_out_what_i_did_not_play(visit, sit, server):
    page = visit(blank=True)
    purses = [
        "1 coins with 2",
        "1 end",
        *(f"2 purse with {die}" for die in (2, 3, 4)),
        "2 coins with 5",
        "2 end",
    ]
    record = opening(*purses, "1 bazaar camel 3 with 3", "1 end")
    table = sit(page, seats=["novice", "human"], record=record)
    press(page, "die:0", "space:pepper")
    end_turn(page)
    expect(page.locator("[data-asks=end]")).to_have_count(0)
    page.goto(f"{server.url}/#/view/tables/{table}/review")
    review = page.locator(".review[data-seat='2']")
    expect(review).to_contain_text("One turn that somebody else played")
    expect(review.get_by_role("radiogroup")).to_contain_text("Novice bot")


def test_a_phone_tells_each_move_where_it_was_made_and_keeps_its_buttons_still(visit):
    page = visit(PHONE, touch=True)
    upload(page, FINISHED.encode())
    caption, tab = page.locator(".prompt .latest"), page.locator("[data-tab][aria-current=true]")
    next_turn = page.get_by_role("button", name="Next turn")
    place = next_turn.bounding_box()
    for told, shown in (
        ("Yellow rolls.*Green rolls", "Actions"),
        ("Blue travels.*reaches", "Map"),
        ("Yellow goes to the Bazaar.*rerolls.*uses the purse", "Actions"),
        ("Green goes to the contracts.*discards", "Contracts"),
    ):
        next_turn.tap()
        expect(caption).to_contain_text(re.compile(told))
        expect(tab).to_have_text(shown)
        assert caption.evaluate("(line) => line.scrollHeight <= line.clientHeight")
        assert next_turn.bounding_box() == place

    game = scene("polos berke", lambda view: legal(view, "stop") and legal(view, "trade"))
    game.play("stop")
    page.goto(page.url.split("#")[0])
    upload(page, game.record().encode())
    stands_at(page, 0)
    page.keyboard.press("End")
    expect(caption).to_contain_text(re.compile("uses a card in .* for"))


def test_a_sheet_stops_the_playback_and_back_closes_it(visit, server):
    page = visit()
    upload(page, FINISHED.encode())
    stands_at(page, 0)
    page.clock.install()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".session")).not_to_have_attribute("data-moves", "0")
    menu = open_menu(page)
    expect(page.get_by_role("button", name="Pause")).to_have_count(0)
    moves = page.locator(".session").get_attribute("data-moves")
    page.clock.run_for(5000)
    menu.get_by_role("button", name="Share").click()
    expect(menu.get_by_role("textbox", name="Link")).to_have_value(re.compile(f"/{moves}$"))

    page.go_back()
    expect(menu).to_have_count(0)
    stands_at(page, moves)
    expect(page).to_have_url(re.compile(f"/{moves}$"))


def test_back_closes_one_sheet_at_a_time(visit, sit):
    page = visit()
    sit(page, seats=["human", "human"], record=opening())
    open_menu(page).get_by_role("button", name="Link for spectators").click()
    for left in (1, 0):
        page.wait_for_function("() => history.state?.over")
        page.evaluate("history.back()")
        expect(page.locator("dialog")).to_have_count(left)
    expect(page.locator(".table")).to_be_visible()


def test_a_running_games_link_says_that_it_is_private_and_names_are_kept(visit, sit, server):
    page = visit()
    table = sit(page, seats=["human", "random"], names=["Ada L.", "马可/.."], record=opening())
    page.goto(f"{server.url}/#/view/tables/{table}/2")
    expect(page.get_by_role("slider")).to_be_visible()
    menu = open_menu(page)
    menu.get_by_role("button", name="Share").click()
    expect(menu).to_contain_text("only you can open this link")
    with page.expect_download() as download:
        menu.get_by_role("button", name="Download").click()
    assert download.value.suggested_filename == "marco-polo-Ada_L-马可-move-2.txt"
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Play from here").click()
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page).to_have_url(re.compile(r"#/table/\w+$"))
    expect(page.locator(".heading bdi")).to_have_text(["Ada L.", "马可/.."])


def test_an_upload_shows_that_it_is_at_work(visit):
    page = visit()
    held = []
    page.route("**/api/analyses/upload", lambda route: held.append(route))
    with page.expect_request("**/api/analyses/upload"):
        upload(page, opening().encode())
    expect(page.locator("[data-do=file]")).to_contain_text("Reading the record")
    held[0].continue_()
    stands_at(page, 0)
