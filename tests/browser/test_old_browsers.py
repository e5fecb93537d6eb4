"""What earlier releases left in a browser, and browsers that keep no cookie."""

import json

from playwright.sync_api import expect

from tests.browser.games import FINISHED, opening, press
from tests.browser.test_bots_alone import ENDLESS
from tests.server.clients import Hosted, ok

WALLET = "localStorage['marcopolo.tables']"


def test_a_wallet_is_taken_over_whole_though_an_answer_is_lost_and_two_tabs_do_it(
    visit, start_server, sabotage
):
    server = start_server("--limit", "bot_seconds=3600", env=sabotage(ENDLESS))
    shared, over = Hosted.new(server, record=opening()), Hosted.new(server, *["human"] * 3, record=FINISHED)
    ok(over.post("rematch", 2))
    page = visit(url=f"{server.url}/static/icon.svg", refusals=True)
    bots = page.request.post(f"{server.url}/api/tables", data={"seats": ["random"] * 2}).json()
    wallet = {
        shared.id: {"tokens": dict(enumerate(shared.tokens, 1)), "invitation": "spent"},
        over.id: {"tokens": {1: over.tokens[0]}},
        bots["id"]: {"tokens": {}, "stop": bots["stop_token"]},
        "f" * 24: {"tokens": {1: "of a table that is gone"}},
    }
    page.evaluate(f"(text) => {WALLET} = text", json.dumps(wallet))

    page.context.route("**/player/wallet", lambda route: (route.fetch(), route.abort()))
    with page.expect_event("requestfailed"):
        page.goto(server.url)
    page.goto(f"{server.url}/static/icon.svg")
    assert json.loads(page.evaluate(WALLET)).keys() == wallet.keys()

    page.context.unroute_all(behavior="ignoreErrors")
    page.context.clear_cookies()  # so the two tabs may each get a key
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(server.url, wait_until="commit")
    for tab in (page, other):
        expect(tab.locator(".home-game")).to_have_count(3)
    page.goto(f"{server.url}/#/table/{bots['id']}")
    page.reload()
    expect(page.get_by_role("button", name="Stop and delete the game")).to_be_visible()
    assert page.evaluate(WALLET) is None
    listed = page.request.post(
        f"{server.url}/api/tables/{shared.id}/claim", data={}, headers={"Marcopolo-Player": "1"}
    )
    assert all(listed.json()["tokens"])


def test_without_cookies_the_wallet_stays_and_its_seat_plays(visit, server):
    table = Hosted.new(server, record=opening())
    page = visit(url=f"{server.url}/static/icon.svg")
    page.evaluate(f"(text) => {WALLET} = text", json.dumps({table.id: {"tokens": {1: table.tokens[0]}}}))
    page.add_init_script(
        "const send = fetch; fetch = (to, request) => send(to, { ...request, credentials: 'omit' });"
    )
    page.goto(f"{server.url}/#/table/{table.id}")
    press(page, "die:0", "space:purse")
    expect(page.locator(".log-scroll")).to_contain_text("uses the purse")
    assert page.context.cookies() == []
    assert table.tokens[0] in page.evaluate(WALLET)
