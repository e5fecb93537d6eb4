"""The viewer and the review."""

import re
from pathlib import Path

from playwright.sync_api import expect

from marcopolo import Game
from tests.browser.checks import assert_accessible
from tests.browser.games import FINISHED, FINISHED_GAME, GAMES, open_menu, opening, upload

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
    expect(page.locator(".toast")).to_contain_text(f"Ligne {line} : ce coup est impossible ici")
    upload(page, b"\x89PNG\r\n")
    expect(page.locator(".toast")).to_contain_text("marco-polo 1")


def test_the_review_shows_a_better_turn_and_lets_it_be_tried(visit):
    page = visit()
    wasted = [f"1 purse with {die}" for die in (2, 3, 4, 5, 6)]
    upload(page, opening(*wasted, "1 end").encode())
    page.get_by_role("button", name="Review").click()
    expect(page.get_by_role("figure")).to_have_count(2)
    turn = page.locator(".review-player.s1 article")
    expect(turn.locator("dd").first).to_contain_text("uses the purse")
    assert_accessible(page)

    turn.get_by_role("button", name="Show").click()
    stands_at(page, 2)
    page.get_by_role("button", name="Try this turn again").click()
    assert record_of(page).history() == Game.from_record(opening()).history()
