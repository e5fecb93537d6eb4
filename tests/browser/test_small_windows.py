"""What must stay in sight, and apart, where there is little room."""

from playwright.sync_api import expect

from tests.browser.checks import assert_in_sight
from tests.browser.games import FINISHED
from tests.server.clients import Hosted

APART = """(things) => {
    const [a, b] = things.map((thing) => thing.getBoundingClientRect());
    return a.right <= b.left || a.bottom <= b.top;
}"""


def test_a_low_window_shows_that_the_set_up_has_options(visit, server):
    page = visit((1366, 657), url=f"{server.url}/#/new")
    more = page.get_by_role("button", name="More options")
    more.click()
    expect(more).to_have_count(0)
    assert_in_sight(page, ".setup-options label")


def test_names_at_home_the_end_of_an_analysis_and_its_bar_and_legend(visit, server):
    names = ["Maximiliane von Hohenberg", "Jean-Christophe"]
    table = Hosted.new(server, "human", "human", "random", record=FINISHED, names=names)
    page = visit(language="fr", coach=True, url=f"{server.url}/#/table/{table.id}/seat/{table.tokens[0]}")
    expect(page.locator(".final-score")).to_be_visible()
    page.goto(f"{server.url}/#/")
    expect(page.locator(".home-who")).to_have_count(3)
    assert page.locator(".home-who").evaluate_all("(all) => all.every((e) => e.scrollWidth <= e.clientWidth)")

    page.goto(f"{server.url}/#/view/tables/{table.id}/999")
    said = page.locator(".question > :is(.says, .latest)")
    expect(said).to_have_count(2)
    assert said.evaluate_all(APART)

    page.set_viewport_size({"width": 360, "height": 740})
    expect(page.locator("[data-layout=phone]")).to_be_visible()
    assert said.evaluate_all(APART)
    page.locator(".analysis-where small").evaluate("(e) => e.textContent = 'Variante · Enregistrement…'")
    assert page.locator(".analysis-bar").bounding_box()["height"] < 90
    page.goto(f"{server.url}/#/view/tables/{table.id}/3")
    page.locator("[data-tab=map]").click()
    expect(page.locator(".plan-legend")).to_be_in_viewport(ratio=1)
