"""Bad proxies, lost answers, and a server that is out of reach for a while."""

import pytest
from playwright.sync_api import expect

from marcopolo import Game
from tests.browser.checks import DESKTOP, PHONE
from tests.browser.games import end_turn, open_menu, opening, press
from tests.browser.proxy import Proxy
from tests.server.clients import Hosted, ok

ACTED = opening("1 bazaar camel 2 with 2")
# Notes what was on show at any time, however briefly.
WITNESS = """() => {
  window.shown = new Set();
  new MutationObserver(() => {
    for (const kind of ["toast-error", "session-offline"])
      if (document.querySelector(`.${kind}`)) shown.add(kind);
  }).observe(document.body, { childList: true, subtree: true });
}"""


@pytest.fixture
def proxy(server):
    with Proxy(server) as running:
        yield running
        running.shutdown()


@pytest.fixture
def seated(proxy, server, visit):
    """`seated(*seats)` gives a page behind the proxy, which holds seat 1, and the table."""

    def take_seat(*seats, record=ACTED, **browser):
        table = Hosted.new(server, *seats, record=record)
        page = visit(url=f"{proxy.url}/#/table/{table.id}/seat/{table.tokens[0]}", refusals=True, **browser)
        page.evaluate(WITNESS)
        expect(page.locator(".table")).to_be_visible()
        return page, table

    return take_seat


def troubles(page):
    return page.evaluate("[...shown]")


def expect_asked(page, what):
    expect(page.locator(".table:not([data-busy])")).to_have_attribute("data-asks", what)


@pytest.mark.parametrize("sockets", ["refuse", "hang"])
def test_without_websockets_the_page_plays_on(proxy, seated, sockets):
    proxy.sockets = sockets
    page, table = seated("human", "human", "random", record=opening_of_three())
    press(page, "die:0", "space:purse")
    page.locator("[data-do=undo]").click()
    expect(page.locator(".log-scroll")).not_to_contain_text("uses the purse")
    end_turn(page)
    expect_asked(page, "wait")
    with table.watch(2) as friend:
        friend.sees_connected(True, True)
        expect(open_menu(page).locator(".menu-seats li").nth(1)).to_have_attribute("data-state", "connected")
    page.keyboard.press("Escape")
    ok(table.send("bazaar pepper 2 with 2", "end"))
    expect(page.locator(".session")).to_have_attribute("data-moves", str(table.decision()["moves"]))
    expect_asked(page, "action")
    assert troubles(page) == []


def opening_of_three():
    header = Game(3, seed=1, characters=["berke", "wilhelm", "polos"], auto_roll=False).record()
    return header + "".join(f"{seat} roll 2 3 4 5 6\n" for seat in (1, 2, 3)) + "1 bazaar camel 2 with 2\n"


def test_without_websockets_a_friend_joins_and_sees_their_own_goals(proxy, server, visit):
    proxy.sockets = "refuse"
    table = Hosted.new(server, "human", "open", record=opening())
    page = visit(url=f"{proxy.url}/#/table/{table.id}/join/{table.invitation}", refusals=True)
    page.get_by_role("textbox").fill("Ben")
    page.get_by_role("textbox").press("Enter")
    expect(page.locator(".mat")).to_contain_text("Ben")
    expect(page.locator("[data-area=goals] .goalcard")).to_have_count(2)


def test_the_page_goes_back_to_a_socket_once_one_gets_through(proxy, seated):
    proxy.sockets = "refuse"
    page, table = seated()
    proxy.down = True
    expect(page.locator(".session-offline")).to_be_visible()
    proxy.sockets, proxy.down = "pass", False
    expect(page.locator(".session-offline")).to_have_count(0)
    proxy.faults["/poll"] = ["lose request"] * 100
    ok(table.send("end"))
    expect_asked(page, "wait")
    expect(page.locator(".session-offline")).to_have_count(0)


@pytest.mark.parametrize(
    ("sockets", "fault"),
    [
        ("pass", "lose answer"),
        ("pass", "hold answer"),
        ("refuse", "lose answer"),
        ("refuse", "cut answer"),
        ("refuse", "lose request"),
    ],
)
def test_a_move_or_an_undo_that_is_lost_on_the_way_is_made_once_without_an_error(
    proxy, seated, sockets, fault
):
    proxy.sockets = sockets
    page, table = seated()
    before = table.view()["version"]
    proxy.faults = {"/moves": [fault], "/undo": [fault]}
    press(page, "die:0", "space:purse")
    expect(page.locator(".log-scroll")).to_contain_text("uses the purse")
    page.locator(".table:not([data-busy]) [data-do=undo]").click()
    expect(page.locator(".log-scroll")).not_to_contain_text("uses the purse")
    end_turn(page)
    expect_asked(page, "wait")
    assert table.view()["version"] == before + 3
    assert troubles(page) == []


def test_a_move_that_never_arrives_says_so_until_one_does(proxy, seated):
    page, table = seated()
    proxy.faults["/moves"] = ["lose request"] * 2
    end_turn(page)
    expect(page.locator(".toast")).to_contain_text("The server does not answer")
    assert table.view()["seat"] == 1
    end_turn(page)
    expect_asked(page, "wait")
    assert page.locator(".toast").count() == 0


def test_a_foreseen_move_shows_at_once_and_goes_back_if_it_is_not_made(seated):
    page, table = seated()
    dice, held = page.locator("[data-target^=die]"), []
    page.route("**/moves", lambda route: held.append(route))

    def use_purse():
        press(page, "die:0", "space:purse")
        expect(dice).to_have_count(3)

    press(page, "die:0")
    with page.expect_response("**/preview") as preview:
        page.hover('[data-target="space:purse"]')
    preview.value.finished()
    page.keyboard.press("Escape")
    use_purse()
    expect(page.get_by_text("Sending your move")).to_be_visible()
    end_turn(page)
    held.pop().fulfill(status=429, json={"code": "too_many_requests", "message": ""})
    expect(dice).to_have_count(4)
    expect(page.locator(".toast")).to_be_visible()
    expect(page.get_by_text("Sending your move")).to_have_count(0)
    assert (held, table.view()["moves"]) == ([], 3)  # the turn's end went with the move before it

    page.keyboard.press("Escape")
    use_purse()
    press(page, "die:1")
    held.pop().continue_()
    expect(page.locator(".session")).to_have_attribute("data-moves", "4")
    expect(page.locator('[data-target="die:1"]')).to_have_attribute("data-state", "chosen")


def test_an_undo_shows_at_once_and_goes_back_if_it_is_not_made(seated):
    page, table = seated()
    dice, held = page.locator("[data-target^=die]"), []
    for moves in (4, 5, 6):
        press(page, "die:0", "space:purse")
        expect(page.locator(".session")).to_have_attribute("data-moves", str(moves))
    page.route("**/undo", lambda route: held.append(route))

    def go_back(how, dice_shown):
        with page.expect_request("**/undo"):
            page.locator(f"[data-do={how}]").press("Enter")
        expect(dice).to_have_count(dice_shown)

    go_back("undo", 2)
    held.pop().fulfill(status=429, json={"code": "too_many_requests", "message": ""})
    expect(dice).to_have_count(1)
    go_back("undo", 2)
    held.pop().continue_()
    expect(page.locator(".session")).to_have_attribute("data-moves", "5")
    go_back("restart", 4)
    page.keyboard.press("u")  # one too many
    press(page, "die:1")
    held.pop().continue_()
    expect(page.locator(".session")).to_have_attribute("data-moves", "3")
    expect(page.locator('[data-target="die:1"]')).to_have_attribute("data-state", "chosen")
    assert (held, table.view()["moves"]) == ([], 3)


def test_a_move_made_as_the_connection_goes_shows_only_the_banner(proxy, seated):
    proxy.sockets = "refuse"
    page, _ = seated()
    proxy.faults["/moves"] = ["go down"]
    end_turn(page)
    expect(page.locator(".session-offline")).to_be_visible()
    expect(page.locator(".table[data-busy]")).to_have_count(0)
    proxy.down = False
    expect_asked(page, "wait")
    assert troubles(page) == ["session-offline"]


@pytest.mark.parametrize(("size", "language"), [(DESKTOP, "en"), (PHONE, "fr")])
def test_an_error_stands_below_the_banner_and_goes_with_it(proxy, seated, size, language):
    proxy.sockets = "refuse"
    page, _ = seated(size=size, language=language)
    banner, toast = page.locator(".session-offline"), page.locator(".toast")
    proxy.down = True
    expect(banner).to_be_visible()
    end_turn(page)
    above, below = banner.bounding_box(), toast.bounding_box()
    assert above["y"] + above["height"] <= below["y"]
    proxy.down = False
    expect(banner).to_have_count(0)
    assert toast.count() == 0


def test_the_home_page_keeps_its_list_through_a_failed_refresh(proxy, seated, server):
    page, first = seated()
    second = Hosted.new(server)
    page.goto(f"{proxy.url}/#/table/{second.id}/seat/{second.tokens[0]}")
    expect(page).to_have_url(f"{proxy.url}/#/table/{second.id}")
    page.goto(f"{proxy.url}/#/")
    games, complaint = page.locator(".home-game"), page.get_by_text("The server does not answer")
    expect(games).to_have_count(2)

    proxy.faults = {"/player/games": ["lose answer"] * 100, second.id: ["lose answer"]}
    games.first.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(complaint).to_be_visible()
    expect(games).to_have_count(1)
    expect(games.get_by_role("link")).to_have_attribute("href", f"#/table/{first.id}")
    assert troubles(page) == []
    proxy.faults = {}
    expect(complaint).to_have_count(0)


def test_a_bot_has_the_same_name_at_the_table_and_on_the_home_page(proxy, seated):
    page, _ = seated("human", "merchant")
    expect(page.locator(".heading h2", has_text="Merchant").locator("bdi")).to_have_text("Yellow")
    page.goto(f"{proxy.url}/#/")
    expect(page.locator(".home-who")).to_have_text(["Blue", "Yellow Merchant"])
    expect(page.locator(".home-who bdi")).to_have_text(["Blue", "Yellow"])
