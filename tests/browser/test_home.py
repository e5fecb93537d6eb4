"""The home page, the set-up form and the final score."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.games import FINISHED, FINISHED_GAME, opening


def table_of(page):
    """What the server says of the table on show."""
    expect(page).to_have_url(re.compile(r"#/table/\w+$"))
    origin, table = page.url.split("/#/table/")
    return page.request.get(f"{origin}/api/tables/{table}").json()


def test_play_now_is_one_click_and_the_game_can_be_resumed_and_deleted(visit, server):
    page = visit()
    page.get_by_role("button", name="Play now").click()
    expect(page).to_have_title(re.compile("Your turn"))
    table = table_of(page)
    assert [seat["bot"] for seat in table["seats"]] == [None, "novice"]

    page.goto(server.url)
    for part in ("banner", "main"):
        page.get_by_role(part).get_by_role("link", name="Resume").click()
        assert table_of(page)["id"] == table["id"]
        page.go_back()

    page.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator(".home-game")).to_have_count(0)
    assert page.request.get(f"{server.url}/api/tables/{table['id']}").status == 404


def test_the_form_makes_the_table_that_it_shows(visit):
    page = visit()
    page.get_by_role("link", name="Set up a table").click()
    page.get_by_role("radio", name="4 players").check()
    page.get_by_role("radio", name="Chosen").check()
    blue, yellow, red = (page.get_by_role("region", name=colour) for colour in ("Blue", "Yellow", "Red"))
    blue.get_by_role("textbox").fill("Ada")
    blue.get_by_role("radio", name="Berke Khan").check()  # Green's, who gets Raschid in exchange
    yellow.get_by_role("radio", name="Novice").check()
    red.get_by_role("radio", name="Here").check()
    page.get_by_role("radio", name="Fees go to the bank").check()
    page.get_by_role("checkbox", name="Choice of goals").check()
    draw = page.get_by_role("checkbox", name="Draw who starts")
    expect(draw).to_be_checked()
    draw.uncheck()
    page.get_by_role("button", name="Start the game").click()

    table = table_of(page)
    assert [(seat["name"], seat["bot"]) for seat in table["seats"]] == [
        ("Ada", None),
        ("", "novice"),
        ("", "merchant"),
        ("", None),
    ]
    assert table["settings"] == {
        "characters": ["berke", "matteo", "raschid", "mercator"],
        "fee": "bank",
        "goal_choice": True,
        "random_incomes": False,
        "hints": False,
    }


def test_the_language_comes_from_the_browser_and_a_switch_is_remembered(visit):
    page = visit(language="fr-CA")
    expect(page.get_by_role("button", name="Jouer", exact=True)).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.get_by_role("radio", name="English").check()
    page.reload()
    expect(page.get_by_role("button", name="Play now")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_the_final_score_has_every_part_and_leads_to_a_rematch(visit, sit, server):
    page = visit()
    finished = sit(page, seats=["human", "random", "random"], record=FINISHED)
    ranked = sorted(FINISHED_GAME.scores(), key=lambda score: -score["total"])
    parts = ("track", "goals", "beijing", "goods", "contracts", "coins", "total")
    cells = page.locator(".final-score td > span > :first-child")
    expect(cells).to_have_text([str(score[part] or "–") for part in parts for score in ranked])

    page.goto(server.url)
    result = page.locator(".home-game")
    expect(result).to_contain_text("Victory" if 1 in FINISHED_GAME.winners() else "Defeat")
    result.get_by_role("button", name="Rematch").click()
    again = table_of(page)
    assert again["id"] != finished
    assert not again["over"]


def test_faulty_links_say_what_is_wrong(visit, sit, server):
    page = visit(language="fr", refusals=True)
    table = sit(page, seats=["human", "human"], record=opening())
    stranger = visit(language="fr", refusals=True, url=f"{server.url}/#/table/{table}/seat/cut-short")
    expect(stranger.locator("main")).to_contain_text("copié en entier")
    stranger.goto(f"{server.url}/#/view/tables/{table}/0")
    expect(stranger.locator("main")).to_contain_text("Cette partie est en cours")
    stranger.goto(f"{server.url}/#/table/nothing")
    expect(stranger.locator("main")).to_contain_text("introuvable")


def test_the_home_page_fetches_a_screenful_of_800_games_and_more_on_request(visit, start_server):
    server = start_server()
    page = visit(url=server.url)
    page.get_by_role("button", name="Play now").click()
    game = table_of(page)["id"]
    with closing(sqlite3.connect(server.db)) as db, db:
        for table, key in (("tables", "id"), ("seats", "table_id")):
            found = db.execute(f"SELECT * FROM {table} WHERE {key} = ?", [game])
            columns = [column[0] for column in found.description]
            row = dict(zip(columns, found.fetchone(), strict=True)) | {"bot_to_move": False}
            copies = [row | {key: f"{number:024x}"} for number in range(799)]
            db.executemany(f"INSERT INTO {table} VALUES (:{', :'.join(columns)})", copies)

    page.goto("about:blank")
    answers = []
    page.on(
        "response", lambda answer: "/api/" in answer.url and answer.status == 200 and answers.append(answer)
    )
    page.goto(server.url)
    expect(page.locator(".home-game")).to_have_count(12)
    assert 0 < sum(len(answer.body()) for answer in answers) < 100_000
    page.get_by_role("button", name="More games").click()
    expect(page.locator(".home-game")).to_have_count(36)
