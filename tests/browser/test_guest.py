"""The operator's own bot, in the set-up form."""

import re

from playwright.sync_api import expect

from tests.server.test_guest import BOTS


def test_it_can_be_chosen_and_is_named_at_the_table(visit, start_server):
    page = visit(url=start_server("--bot", "my_bots:Nth@0", env=BOTS).url)
    page.get_by_role("link", name="Set up a table").click()
    page.get_by_role("region", name="Yellow").get_by_role("radio", name="Nth").check()
    page.get_by_role("button", name="Start the game").click()
    expect(page).to_have_title(re.compile("Your turn"))
    expect(page.get_by_text("Guest bot").first).to_be_attached()
    expect(page.get_by_text("Nth").first).to_be_visible()
