"""Puzzles and progress, as an improving player meets them."""

import re
from statistics import fmean

from playwright.sync_api import expect

from marcopolo.coaching.reviews import edition
from marcopolo.improving.collection import shipped
from marcopolo.improving.reports import Judged, Report
from marcopolo.languages import say
from tests.browser.checks import (
    DESKTOP,
    PHONE,
    assert_accessible,
    assert_in_sight,
    assert_laid_out,
    assert_no_sideways_scroll,
)
from tests.browser.puzzling import Puzzler
from tests.hosting import eventually
from tests.server.clients import Device, finished_game, ok
from tests.server.databases import sql
from tests.server.practising import caught_up, last_rounds, play_out

LAST_DICE_OF_ROUND_4 = """marco-polo 2
players 2
characters matteo berke
incomes ormuz=I1 adana=I2 anxi=I3 kochi=I4 kashgar=I5 xian=I6
tiles alexandria=T1 moscow=T5 samarcanda=T4 karachi=T3 karakorum=T6 lan-zhou=T2 sumatra=T7
cards alexandria=K6 moscow=K23 samarcanda=K19 karachi=K3 karakorum=K9 lan-zhou=K17 sumatra=K10,K20,K4
goals 1 G2 G16
goals 2 G4 G9
round 4
turn 1
start-player 1
stock 1 30 coin 6 camel
stock 2 9 coin
dice 1 5
dice 2 3
row C33 C35 C34 C28 C27 C17
"""


def as_player(page, device):
    page.goto(f"{device.server.url}/#/key/{device.key}")
    page.locator("main .primary").click()
    page.locator(".home").wait_for()


def is_two_clicks(puzzle):
    """At the bazaar, and `end`."""
    return "players 2" in puzzle.record and puzzle.best[0].startswith("bazaar") and puzzle.best[1] == "end"


def test_a_puzzle_of_the_collection_outlives_a_reload_and_a_lost_verdict(visit):
    page = visit(refusals=True)
    page.locator(".home-puzzles").click()
    expect(page.locator("[data-shelf=mistakes]")).to_contain_text("Finish a game")
    assert_accessible(page)
    page.locator("[data-shelf=all] .primary").click()
    skipped = Puzzler(page).id
    page.get_by_role("button", name="Skip").click()
    expect(page).not_to_have_url(re.compile(skipped))

    puzzle = next(each for each in shipped().values() if is_two_clicks(each) and each.id != skipped)
    page.goto(page.url.replace(Puzzler(page).id, puzzle.id))
    expect(page.locator(".puzzle-panel h2")).to_have_text(say("en", f"shelves-{puzzle.theme}"))
    solver = Puzzler(page)
    solver.prepare(puzzle.best[0])
    solver.wait_for(1)
    page.keyboard.press("u")
    solver.wait_for(0)
    solver.prepare(puzzle.best[0])
    solver.wait_for(1)
    page.reload()
    solver.wait_for(1)
    page.route("**/attempt", lambda route: route.abort(), times=2)
    solver.press("confirm")
    solver.insist()
    resend = page.get_by_role("button", name="Send it again")
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    expect(page.locator("[data-layout=phone]").locator(resend)).to_be_visible()
    assert_in_sight(page, ".puzzle-verdict > *")
    page.set_viewport_size({"width": DESKTOP[0], "height": DESKTOP[1]})
    page.locator("[data-layout=desk], [data-layout=short]").locator(resend).press("Enter")
    solver.expect_verdict("right")
    expect(page.locator(".turn-list li").first).to_contain_text("Yours")
    expect(page.locator(".plan-legend")).to_be_visible()
    assert_laid_out(page)
    expect(page.get_by_role("button", name="Next puzzle")).to_be_focused()
    page.reload()
    solver.expect_verdict("right")
    expect(page.locator(".turn-list li")).to_contain_text(["Yours", "Tempting"])
    page.keyboard.press("e")
    expect(page).not_to_have_url(re.compile(puzzle.id))
    page.get_by_role("link", name="Puzzles").click()
    expect(page.locator("[data-shelf=all]")).to_contain_text(re.compile(rf"1\sof {len(shipped()):,} solved"))
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".home-game")).to_have_count(0)


def test_on_a_phone_a_mistake_is_missed_explained_and_leads_to_its_game(visit, server):
    ada = Device(server)
    table = play_out(ada.create("human", "novice", record=last_rounds()), "random")
    page = visit(PHONE, "fr", touch=True, blank=True)
    as_player(page, ada)
    expect(page.locator(".home-puzzles")).to_contain_text("Apprenez de vos erreurs")
    page.get_by_role("link", name="Mes progrès").tap()
    expect(page.locator(".cloth-answer").first).to_have_text("Trop tôt pour le dire")
    page.get_by_role("link", name="Travailler mes erreurs").tap()
    solver = Puzzler(page, touch=True)
    expect(page.locator(".dock .latest")).to_contain_text("Dans la partie")
    assert_laid_out(page)
    solver.play(solver.puzzle["origin"]["played"])
    page.locator(".puzzle-verdict").get_by_role("button", name="Voir la solution").tap()
    expect(page.locator(".puzzle-verdict")).to_contain_text("Cet exercice reviendra")
    expect(page.locator(".turn-more .reason")).not_to_be_empty()
    assert_accessible(page)
    page.get_by_role("button", name="Plateau d’analyse").tap()
    expect(page).to_have_url(re.compile(f"/view/tables/{table.id}/{solver.puzzle['origin']['moves']}$"))


def play_a_turn(table):
    """With one die at the bazaar where that can be done, which is seldom the best turn."""
    move = None
    while move != "end" and not (view := table.decision())["over"]:
        liked = (each for each in view["legal"] if re.fullmatch(r"end|(bazaar|coins).* with \S+", each))
        move = next(liked, view["legal"][0])
        ok(table.send(move))


def test_nobody_is_blamed_for_the_turns_of_a_bot_or_of_an_earlier_holder(visit, start_server):
    server = start_server("--limit", "long_gone_seconds=0.01", "--limit", "requests_per_second=1e6")
    ada, ben = Device(server), Device(server)
    table = ada.create("human", "open", record=LAST_DICE_OF_ROUND_4)
    table.join()

    def until_seat_one():
        while table.decision()["you"] != 1:
            play_a_turn(table)

    for _ in range(2):
        play_a_turn(table)
        until_seat_one()
    ok(table.post("handover", 1, seat=1, bot="merchant"))
    table.decision()
    ok(table.post("handover", 1, seat=1, bot=None))
    until_seat_one()
    link = eventually(lambda: table.post("reissue", 2, seat=1).json().get("link"), "a new link")
    table.tokens[0] = ok(ben.post(f"tables/{table.id}/rejoin", link))["token"]
    came = len(table.log())
    while not table.decision()["over"]:
        play_a_turn(table)

    (game,) = caught_up(ben)["games"]
    review = eventually(lambda: ok(table.post("review", 1))["review"], "the review")
    turns = [turn for turn in review["turns"] if turn["seat"] == 1]
    earlier, own = turns[:3], [turn for turn in turns if turn["move"] > came]
    assert earlier + own == turns and any(turn["loss"] for turn in earlier[1:])
    assert game["loss"] == round(fmean(turn["loss"] for turn in own), 2)
    assert caught_up(ada)["games"] == []

    page = visit(url=server.url, blank=True)
    as_player(page, ben)
    page.goto(f"{server.url}/#/view/tables/{table.id}/review")
    expect(page.locator(".review[data-seat='1']")).to_contain_text("3 turns that somebody else played")
    expect(page.locator(".review-summary")).to_contain_text(
        re.compile(rf"about\s{round(game['loss'], 1):g}\s")
    )
    expect(page.locator(".review-list li")).to_have_count(sum(turn["loss"] > 0 for turn in own))
    expect(page.locator(".session")).to_have_attribute("data-moves", str(len(table.log())))

    # Any change saves the game as an analysis, which must remember all that.
    page.get_by_role("radio", name="Lines").check()
    page.get_by_role("button", name="Comment", exact=True).click()
    page.get_by_role("dialog").get_by_role("textbox").fill("Too early?")
    page.get_by_role("button", name="Done", exact=True).click()
    (saved,) = eventually(lambda: ok(ben.http.get("analyses")), "the analysis")
    page.goto(f"{server.url}/#/view/analyses/{saved['id']}/review")
    page.reload()
    expect(page.locator(".review[data-seat='1']")).to_contain_text("3 turns that somebody else played")


def test_progress_charts_the_games_and_offers_the_next_opponent(visit, server):
    ada = Device(server)
    for loss in (6, 5, 9, 4):
        table = ada.create("human", "novice", record=finished_game().record())
        report = Report(decisions=[Judged(round=1, kind="travel", loss=loss)]).model_dump_json()
        row = {"id": table.id, "edition": edition(), "report": report}
        sql(server.db, "INSERT INTO reports VALUES (:id, 1, :edition, :report)", **row)
    sql(server.db, "INSERT INTO aids VALUES (:id, 1, 'take_back')", id=table.id)
    page = visit(PHONE, touch=True, blank=True)
    as_player(page, ada)
    page.get_by_role("link", name="My progress").tap()
    level, leak = (page.locator(".cloth-card").nth(nth) for nth in range(2))
    expect(level).to_contain_text(re.compile(r"very likely between .* last 3\sgames without help"))
    expect(leak).to_contain_text("You lose most on when and where to travel: 6 points a game")
    expect(page.locator(".progress-chart")).to_have_count(2)
    expect(page.locator(".progress-chart [role=img] .progress-hollow")).to_have_count(1)
    expect(page.locator(".progress-games li").first).to_contain_text("Take-backs")
    assert_no_sideways_scroll(page)
    assert_accessible(page)
    page.get_by_role("button", name="Play this bot").tap()
    expect(page.locator(".table")).to_be_visible()
