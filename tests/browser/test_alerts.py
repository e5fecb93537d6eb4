"""Being told of a turn with the page closed. The browser's own push service is never reached."""

import json
import struct

from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.games import end_turn, open_menu, opening, press
from tests.hosting import eventually
from tests.push_service import PushService
from tests.server.clients import Hosted, ok

SUBSCRIBING = """{
    const subscription = { endpoint: given.endpoint, toJSON: () => given, unsubscribe: async () => true };
    PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => subscription;
    Object.defineProperty(Notification, "permission", { value: "granted" });
    Notification.requestPermission = async () => "granted";
}"""

# A headless browser shows no notifications, so the worker's are caught, and clicked, from inside.
CATCHING = """() => {
    self.shown = [];
    registration.showNotification = async (title, notice) => shown.push({ title, ...notice });
}"""
CLICKING = """() => {
    const click = new Event("notificationclick");
    click.notification = { ...shown[0], close() {} };
    click.waitUntil = (work) => work.catch(() => {});
    dispatchEvent(click);
}"""
RENEWING = """(given) => {
    registration.pushManager.subscribe = async () => ({ toJSON: () => given });
    dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil() {} }));
}"""


def take_seat(page, table, seat):
    page.goto(f"{table.server.url}/#/table/{table.id}/seat/{table.token(seat)}")
    expect(page.locator(".table")).to_be_visible()


def new_table(server):
    return Hosted.new(server, names=["Ada", "Ben"], record=opening())


def test_a_turn_is_told_while_the_table_is_closed_and_opens_it(visit, start_server):
    with PushService() as service:
        server, mailbox = start_server("--push-service", service.url), service.mailbox()
        table, page = (
            new_table(server),
            visit(PHONE, "fr", touch=True, url=server.url, blank=True, refusals=True),
        )
        given = {"endpoint": mailbox.endpoint, "keys": mailbox.keys}
        page.add_init_script(f"window.given = {json.dumps(given)}; {SUBSCRIBING}")
        take_seat(page, table, 2)
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        tools, registrations = page.context.new_cdp_session(page), []
        tools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda news: registrations.extend(news["registrations"]),
        )
        tools.send("ServiceWorker.enable")
        switch = open_menu(page).get_by_role("checkbox", name="page est fermée")
        with page.expect_response("**/api/alerts/subscribe"):
            switch.check()
        assert_no_sideways_scroll(page)

        page.goto("about:blank")
        move = next(move for move in table.view(1)["legal"] if "coins" in move)
        ok(table.send(move, "end"))
        (message,) = mailbox.messages(1)

    page.goto(server.url)
    push = {
        "origin": server.url,
        "registrationId": registrations[0]["registrationId"],
        "data": json.dumps(message),
    }
    (worker,) = page.context.service_workers
    worker.evaluate(CATCHING)
    tools.send("ServiceWorker.deliverPushMessage", push)
    shown = "shown.map(({ title, body }) => [title, body])"
    assert eventually(lambda: worker.evaluate(shown)) == [["À vous de jouer", "Marco Polo · Manche 1 · Ada"]]
    worker.evaluate(CLICKING)
    expect(page).to_have_url(f"{server.url}/#/table/{table.id}")
    expect(page.locator(".table")).to_have_attribute("data-asks", "action")
    with page.context.expect_event("response", lambda answer: answer.url.endswith("/subscribe")) as renewal:
        worker.evaluate(RENEWING, given)
    assert renewal.value.status == 204
    # No worker stands between the page and the server.
    assert page.evaluate("navigator.serviceWorker.controller") is None

    switch = open_menu(page).get_by_role("checkbox", name="page est fermée")
    expect(switch).to_be_checked()
    with page.expect_response("**/api/alerts/unsubscribe"):
        switch.uncheck()

    # The server refuses an address of the browser's choosing, and the switch says so.
    page.evaluate("(endpoint) => { given.endpoint = endpoint; }", f"{server.url}/elsewhere")
    switch.click()
    expect(page.get_by_text("Ce serveur ne connaît pas")).to_be_visible()
    expect(switch).not_to_be_checked()


def test_without_https_the_page_says_why_and_offers_a_reminder_and_the_next_game(visit, server):
    page, first, second = visit(blank=True), new_table(server), new_table(server)
    page.add_init_script("Object.defineProperty(window, 'isSecureContext', { value: false })")
    take_seat(page, second, 1)
    take_seat(page, first, 1)
    expect(page).to_have_url(f"{server.url}/#/table/{first.id}")
    card = page.locator("[data-area=waiting]")
    expect(card).to_have_count(0)
    press(page, "die:0", "level:camel:2")
    end_turn(page)
    expect(card).to_contain_text("1 other game waits for you")
    assert_accessible(page)
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    expect(page.locator(".table")).to_have_attribute("data-layout", "phone")

    card.get_by_role("button", name="Send a reminder").click()
    expect(page.get_by_role("dialog")).to_contain_text("only at an https:// address")
    message = page.get_by_role("textbox", name="Message").input_value()
    assert message == f"Ben, it’s your turn in Marco Polo: {server.url}/#/table/{first.id}"
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    card.get_by_role("link", name="Next game").click()
    expect(page).to_have_url(f"{server.url}/#/table/{second.id}")
    expect(page.locator(".table")).to_have_attribute("data-asks", "action")
    expect(open_menu(page)).to_contain_text("only at an https:// address")

    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        png = page.request.get(f"{server.url}/static/{icon['src']}").body()
        assert icon["sizes"] == "{}x{}".format(*struct.unpack(">II", png[16:24]))
