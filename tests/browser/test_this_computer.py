"""What the page says of the computer that runs the game."""

from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_no_sideways_scroll

WIFI, VIRTUAL = "http://192.0.2.23:1271", "http://198.51.100.1:1271"


def pretend(page, **facts):
    real = page.request.get(f"{page.evaluate('location.origin')}/api/server").json()
    page.route("**/api/server", lambda route: route.fulfill(json=real | facts))
    page.reload()


def test_an_invitation_offers_the_other_addresses_and_names_the_firewall(visit, sit):
    page = visit(PHONE, touch=True)
    pretend(page, address=WIFI, addresses=[WIFI, VIRTUAL], loopback=False)
    sit(page, seats=["human", "open"])
    link, code = page.get_by_role("textbox", name="Invitation link"), page.locator(".lobby-code path")
    first_link, first_code = link.input_value(), code.get_attribute("d")
    assert first_link.startswith(f"{WIFI}/#/table/")
    page.get_by_text("The link does not open?").tap()
    expect(page.get_by_text("firewall")).to_be_visible()
    page.get_by_label("Try another").select_option(VIRTUAL)
    expect(link).to_have_value(first_link.replace(WIFI, VIRTUAL))
    expect(code).not_to_have_attribute("d", first_code)
    assert_no_sideways_scroll(page)
    assert_accessible(page)


def test_the_home_page_says_when_the_engine_is_not_compiled(visit):
    page = visit()
    pretend(page, compiled=False)
    expect(page.get_by_text("could not be compiled")).to_be_visible()
    assert_accessible(page)
