"""A table of bots alone is made, watched and stopped from the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE

# A game that never ends.
ENDLESS = "import marcopolo, time; marcopolo.bot = lambda *_, **__: time.sleep(3600)"


@pytest.mark.parametrize(
    ("size", "language", "bot", "watch", "stop"),
    [
        (DESKTOP, "en", "Bot", "Watch the bots", "Stop and delete the game"),
        (PHONE, "fr", "Robot", "Regarder les robots", "Arrêter et supprimer la partie"),
    ],
    ids=["desktop", "phone"],
)
def test_its_maker_can_stop_it_even_after_a_reload(
    visit, start_server, sabotage, size, language, bot, watch, stop
):
    server = start_server("--limit", "bot_seconds=3600", env=sabotage(ENDLESS))
    page = visit(size, language, url=f"{server.url}/#/new", refusals=True)
    page.locator(".setup-seat").first.get_by_role("radio", name=bot, exact=True).check()
    page.get_by_role("button", name=watch).click()
    expect(page.get_by_role("button", name=stop)).to_be_visible()
    table = f"{server.url}/api/tables/{page.url.rpartition('/')[2]}"
    page.reload()
    expect(page.get_by_role("button", name=stop)).to_be_in_viewport()
    page.get_by_role("button", name=stop).click()
    expect(page).not_to_have_url(re.compile("table"))
    assert page.request.get(table).status == 404
