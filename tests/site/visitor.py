"""Somebody at the built site, in Chromium."""

import json
import os
from types import SimpleNamespace
from urllib.parse import urlencode

import psutil

from marcopolo import Game
from tests.browser.player import Player, next_deed
from tests.browser.scenes import deal, lively
from tests.hosting import PATIENCE_S

ASKED = '.table:not([data-asks="wait"], [data-busy])'
LONG = {"timeout": PATIENCE_S * 4000}  # for what starts Python, or waits for the coach
# Lets a test ask the app what the page could, and logs what it should never answer. The first worker is its.
ASKING = """{
    try { localStorage["marcopolo.speed"] = '"instant"'; localStorage["marcopolo.coach"] = "false"; } catch {}
    let app, count = 0;
    const note = ({ data: { status, body } }) =>
        (status === 404 || status === 500) && console.log("answered", new TextDecoder().decode(body));
    Worker = class extends Worker {
        constructor(...all) { super(...all); (app ??= this).addEventListener("message", note); }
    };
    window.ask = ([method, path, headers, body]) => new Promise((resolve) => {
        const id = --count;
        app.addEventListener("message", function hear({ data }) {
            if (data.id !== id) return;
            app.removeEventListener("message", hear);
            resolve(new TextDecoder().decode(data.body));
        });
        app.postMessage({ type: "request", id, method, path, headers, body: new TextEncoder().encode(body) });
    });
}"""


class WithApp:
    """A page whose `request` goes to its own worker, so that the other tests' players can sit at it."""

    def __init__(self, page):
        self.page = page
        self.request = SimpleNamespace(
            get=lambda *a, **k: self.ask("GET", *a, **k), post=lambda *a, **k: self.ask("POST", *a, **k)
        )

    def __getattr__(self, name):
        return getattr(self.page, name)

    def ask(self, method, url, data=None, params=(), headers=None):
        path = f"{url.rpartition('/api/')[2]}?{urlencode(params)}"
        headers = {"Content-Type": "application/json"} | (headers or {})
        text = self.page.evaluate("ask", [method, path, headers, "" if data is None else json.dumps(data)])
        return SimpleNamespace(json=lambda: json.loads(text))


def visit(context, url):
    page = context.new_page()
    page.goto(url)
    return WithApp(page)


def moves(page):
    page.wait_for_selector(ASKED)
    return int(page.locator(".session").get_attribute("data-moves"))


def sit(page, site):
    """Against the weakest bot, once the app has started."""
    page.wait_for_selector(".home")
    page.locator(".local-loading").wait_for(state="detached")
    record = Game.from_record(deal("carpini berke"), auto_roll=False).record()
    table = page.request.post("tables", {"record": record, "seats": ["human", "random"]}).json()["id"]
    page.goto(f"{site.url}#/table/{table}")
    return Player(page, table, record)


def play(player, deeds):
    choose = lively(1)
    while deeds and not player.game.is_over:
        player.make(*next_deed(player.game, choose))
        deeds -= 1


def kill(profile):
    for process in psutil.Process(os.getpid()).children(recursive=True):
        if f"--user-data-dir={profile}" in " ".join(process.cmdline()) and "--type=" not in " ".join(
            process.cmdline()
        ):
            for each in [*process.children(recursive=True), process]:
                each.kill()
            return
    raise AssertionError("the browser was not found")
