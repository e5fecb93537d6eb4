"""The built page, in a real Chromium, against a real server. An error in its console fails the test."""

import json
import os
import re

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from marcopolo import Game
from tests.browser.checks import CHROMIUM, DESKTOP
from tests.browser.player import join
from tests.browser.scenes import deal
from tests.hosting import PATIENCE_S

HANDS = ("1 roll 2 3 4 5 6", "2 roll 2 3 4 5 6")

FLAGS = [
    "--font-render-hinting=none",  # the headless shell would round each letter's width, which no window does
    "--js-flags=--no-maglev --no-turbofan",  # no test's page lives long enough to repay optimising
]

# What Chromium itself logs when a request is refused or the server is gone.
NETWORK_NOISE = re.compile(r"Failed to load resource|WebSocket connection to")

# Playwright clicks faster than a person, and means each click: on the events' clock, a second passes first.
# After `hurry()` clicks keep their own times, so that two can make a double click.
UNHURRIED = """{
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    let pauses = 0, pause = 1000;
    window.hurry = () => { pauses += pause; pause = 0; };
    // At both ends, since the page's own listeners may come before these or after.
    for (const end of ["pointerdown", "click"]) addEventListener(end, () => { pauses += pause; }, true);
    Object.defineProperty(Event.prototype, "timeStamp", { get() { return real.call(this) + pauses; } });
    // Chromium counts two quick taps on one spot as a double tap, by a clock of its own.
    const count = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail").get;
    Object.defineProperty(UIEvent.prototype, "detail", { get() {
        return Math.min(count.call(this), pause && this.sourceCapabilities?.firesTouchEvents ? 1 : Infinity);
    } });
}"""

# Where nobody looks, all is laid out and hit as ever, but no pixel is drawn.
UNPAINTED = """
    addEventListener("DOMContentLoaded", () => { document.documentElement.style.opacity = 0; });
    createImageBitmap = () => new Promise(() => {});
"""

# Playwright's own `storage_state` opens one more page for this. What a test sets later is left alone.
PRESET = """
    if (location.origin === %s) {
        for (const [name, value] of Object.entries(%s)) {
            localStorage[`marcopolo.${name}`] ??= JSON.stringify(value);
        }
    }
"""

expect.set_options(timeout=PATIENCE_S * 1000 / 3)


@pytest.fixture(scope="package")
def browser():
    """The system's Chromium, or else Playwright's own."""
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        except Error as error:
            if os.environ.get("CI"):
                raise
            cause = error.message.splitlines()[0]
            pytest.skip(
                f"no Chromium ({cause}): install your system's 'chromium' package, "
                "or run 'python -m playwright install --with-deps chromium'"
            )
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, server, start_server):
    """Opens `url`, the home page by default, as a new person. Others move at once, unless `speed` is set.

    `refusals` is for tests in which the server is meant to refuse a request or to go away. It asks for
    `start_server` so that the pages close before those servers stop. A `blank` page opens nothing yet,
    which is quicker. The analysis board's coach is off, unless `coach` is set. A screenshot needs `painted`.
    """
    contexts = []
    errors = []

    def open_page(
        size=DESKTOP,
        language="en",
        touch=False,
        *,
        url=None,
        speed="instant",
        motion=False,
        refusals=False,
        blank=False,
        coach=False,
        painted=False,
    ):
        url = url or server.url
        origin = re.match(r"http://[^/]+", url)[0]
        settings = {"speed": speed, "coach": coach}
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            has_touch=touch,
            is_mobile=touch,
            reduced_motion="no-preference" if motion else "reduce",
        )
        contexts.append(context)
        context.add_init_script(PRESET % (json.dumps(origin), json.dumps(settings)))
        context.add_init_script(UNHURRIED)
        if not painted:
            context.add_init_script(UNPAINTED)

        def note(message):
            if message.type == "error" and not (refusals and NETWORK_NOISE.match(message.text)):
                errors.append(message.text)

        context.on("console", note)
        context.on("weberror", lambda fault: errors.append(fault.error.stack))
        page = context.new_page()
        if not blank:
            page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def sit(server):
    """`sit(page, **body)` makes a table, gives the page its people's seats and opens it. Returns its id."""

    def make_table(page, **body):
        origin = server.url if page.url == "about:blank" else page.evaluate("location.origin")
        answer = page.request.post(f"{origin}/api/tables", data=body)
        assert answer.status == 201, answer.text()
        table = answer.json()
        for token in filter(None, table["tokens"]):
            page.goto(f"{origin}/#/table/{table['id']}/seat/{token}")
            expect(page).to_have_url(f"{origin}/#/table/{table['id']}")
        expect(page.locator(".table, .menu-seats")).to_be_visible()
        return table["id"]

    return make_table


@pytest.fixture
def begin(visit, sit):
    """`begin(*moves)` is a Player in a two-player game that has had those moves after its first rolls."""

    def begin(*moves, characters="carpini berke", extra="", rolls=HANDS, people=None, **screen):
        game = Game.from_record(deal(characters, extra=extra) + "\n".join([*rolls, *moves]), auto_roll=False)
        return join(visit(blank=True, **screen), sit, game, screen.get("touch", False), people)

    return begin
