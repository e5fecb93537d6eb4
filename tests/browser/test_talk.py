"""Table talk and private notes, on the page."""

from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_laid_out, assert_no_sideways_scroll
from tests.browser.games import open_menu, opening
from tests.server.clients import Hosted

MARKUP = "<img src=x> <b>Silk</b>"


def seated(visit, table, seat, *screen, **options):
    return visit(*screen, url=f"{table.server.url}/#/table/{table.id}/seat/{table.token(seat)}", **options)


def test_players_write_to_each_other_and_a_spectator_cannot(visit, server):
    table = Hosted.new(server, names=["Ada", "Ben"], record=opening())
    ada, ben = seated(visit, table, 1), seated(visit, table, 2, PHONE, "fr", touch=True)
    ada.get_by_role("button", name="Table talk").click()
    field = ada.get_by_role("textbox", name="Your message")
    field.fill(MARKUP)
    field.press("Enter"), field.press("Enter")
    expect(field).to_have_value("")
    ben.get_by_role("button", name="1 nouveau message").tap()
    expect(ben.locator(".talk-messages article p")).to_have_text([MARKUP])
    ben.get_by_role("textbox").fill("W" * 500)
    ben.get_by_role("button", name="Envoyer").tap()
    expect(ada.locator(".talk-messages bdi")).to_have_text(["Ada", "Ben"])
    assert_accessible(ben)
    assert_no_sideways_scroll(ben)
    ada.reload()
    expect(ada.get_by_role("button", name="Table talk", exact=True)).to_be_visible()
    assert (table.view()["moves"], table.view()["said"]) == (2, 2)

    ben.context.clear_cookies()
    ben.reload()
    expect(ben.locator(".table")).to_be_visible()
    expect(ben.locator(".talk-button")).to_have_count(0)


def test_a_solo_table_has_only_notes_which_survive_a_lost_connection_and_another_device(visit, server):
    table = Hosted.new(server, "human", "random", record=opening())
    page = seated(visit, table, 1, refusals=True)

    def notes():
        open_menu(page).get_by_role("button", name="My notes").click()
        return page.get_by_role("textbox", name="My notes")

    expect(page.locator(".table")).to_be_visible()
    expect(page.locator(".talk-button")).to_have_count(0)
    with page.expect_response(lambda answer: answer.request.method == "PUT"):
        notes().fill("Silk")
    expect(page.get_by_text("No other player sees")).to_be_visible()
    page.route("**/notes", lambda route: route.abort())
    page.get_by_role("textbox", name="My notes").fill("Silk\nGold")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    elsewhere = {"before": "Silk", "text": "Silk\nPepper"}
    headers = {"Marcopolo-Player": "1", "Marcopolo-Seat": "1"}
    assert page.request.put(f"{table.url}/notes", data=elsewhere, headers=headers).ok
    page.unroute("**/notes")
    page.reload()
    expect(notes()).to_have_value("Silk\nPepper\nGold")
    assert_accessible(page)


def test_with_four_players_on_a_phone_the_menu_leads_to_the_talk(visit, server):
    table = Hosted.new(server, *["human"] * 4)
    table.post("talk", 2, text="Hello")
    page = seated(visit, table, 1, PHONE, touch=True)
    expect(page.locator(".talk-badge")).to_be_in_viewport(ratio=0.99)
    assert_laid_out(page)
    open_menu(page).get_by_role("button", name="1 new message").tap()
    expect(page.locator(".talk-messages article p")).to_have_text(["Hello"])
    expect(page.locator(".talk-badge")).to_have_count(0)
