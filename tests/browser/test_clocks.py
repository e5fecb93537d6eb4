"""Time on the page: the form's limit, the clocks, an overdue turn, and the result."""

from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_in_sight, assert_laid_out
from tests.browser.games import opening
from tests.server.clients import Hosted, legal, position
from tests.server.watch import Watch


def sit_at(page, table, seat):
    page.goto(f"{table.server.url}/#/table/{table.id}/seat/{table.tokens[seat - 1]}")
    expect(page.locator(".table")).to_be_visible()


def test_a_bot_plays_an_overdue_turn_and_the_result_tells_the_time_used(visit, start_server, tmp_path):
    watch = Watch(tmp_path)
    server = start_server(env=watch.env)
    table = Hosted.new(server, record=opening(), names=["Ada", "Bo"], turn_seconds=600)
    ada = visit((1366, 650), url=server.url, blank=True)
    sit_at(ada, table, 1)
    expect(ada.locator(".turn-limit")).to_contain_text("You have")
    expect(ada.locator(".rival .time-used")).to_have_text("0:00")
    expect(ada.locator(".identity .time-used")).not_to_have_text("0:00")
    assert_laid_out(ada)
    with ada.expect_response("**/clock"):
        ada.evaluate("{ const now = Date.now; Date.now = () => now() + 3_600_000; }")
    expect(ada.locator(".turn-limit")).to_contain_text("You have")

    watch.run(table, 600)
    bo = visit(PHONE, "fr", touch=True, url=server.url, blank=True)
    sit_at(bo, table, 2)
    expect(bo.locator(".turn-limit")).to_contain_text("Ada a dépassé son temps.")
    assert_in_sight(bo, ".turn-limit button")
    assert_accessible(bo)
    bo.get_by_role("button", name="Faire jouer ce tour par un robot").tap()
    expect(bo.locator(".turn-limit")).to_contain_text("Il vous reste")
    expect(ada.locator("[data-area=log]")).to_contain_text("Ada is out of time: Bo has a bot")
    expect(ada.locator(".identity .time-used")).to_have_text("10:00")
    ada.close()

    def ends(game):
        dice = [player.dice for player in game.view(None).players]
        return game.round == 5 and legal(game, "end") and not any(dice)

    last = Hosted.at(server, position(ends))
    watch.run(last, 65)
    assert last.send("end").json()["over"]
    sit_at(bo, last, 1)
    expect(bo.locator(".final-times")).to_contain_text("1:05")


def test_the_form_sets_a_limit_for_a_table_of_several_people(visit, server):
    page = visit(PHONE, touch=True, url=f"{server.url}/#/new")
    expect(page.locator(".setup-seat").first).to_be_visible()
    expect(page.locator(".limit-picker")).to_have_count(0)
    page.locator(".setup-seat").nth(1).get_by_role("radio", name="Invited").check()
    page.get_by_role("radio", name="3 days").check()
    page.get_by_role("button", name="Create and invite").tap()
    expect(page.locator(".menu-seats")).to_be_visible()
    expect(page.get_by_text("any other player can have a bot play that turn")).to_contain_text("3 days")
