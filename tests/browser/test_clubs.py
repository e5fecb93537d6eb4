"""The way of docs/hosts/club.md: from a new club to twelve members who play a league on their phones."""

from itertools import combinations

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_no_sideways_scroll
from tests.browser.test_events import click
from tests.hosting import eventually
from tests.server.clients import Device, Hosted, ok

LAPTOP, SMALL_PHONE = (1366, 657), (360, 740)
OTHERS = [
    "Ada",
    "Bea",
    "Carl",
    "Dov",
    "Eve",
    "Finn",
    "Gus",
    "Hana",
    "Ivo",
    "Jun",
    "Maximiliane von Oberhausen",
]


def test_from_a_new_club_to_a_league(visit, server):
    laptop = visit(LAPTOP)
    laptop.locator("a[href='#/event']").click()
    laptop.get_by_role("radio", name="A club").last.check()
    laptop.get_by_label("Name of the club").fill("Caravan Club")
    click(laptop, "Create the club")
    link = laptop.get_by_label("Link to join").input_value()
    club = f"clubs/{link.rpartition('/')[2]}"

    devices = {name: Device(server, visit=False) for name in OTHERS}
    for name, device in devices.items():
        ok(device.post(f"{club}/join", name=name))
    phone = visit(SMALL_PHONE, "fr", touch=True, url=link)
    phone.get_by_label("Votre nom").fill("Zoé")
    click(phone, "inscrire")
    expect(phone.get_by_text("vous êtes membre")).to_be_visible()
    expect(laptop.get_by_role("heading", name="12 members")).to_be_visible()

    laptop.get_by_role("link", name="New event").click()
    laptop.get_by_label("Name of the event").fill("Winter league")
    click(laptop, "Create the event")
    laptop.get_by_role("radio", name="Tables of 2").check()
    click(laptop, "Start round 1")
    click(laptop, "Take back round 1")
    click(laptop, "Delete the tables")
    expect(laptop.get_by_role("radio", name="Tables of 2")).to_be_checked()
    laptop.get_by_role("radio", name="Tables of 3").check()
    laptop.get_by_role("checkbox", name="Deal several rounds at once").check()
    laptop.get_by_label("How many rounds?").select_option(label="4 rounds")
    click(laptop, "Start rounds 1 to 4")

    # She has four games, and may begin with the last.
    expect(phone.get_by_text("vous avez 4 parties à jouer")).to_be_visible()
    assert_no_sideways_scroll(phone)
    phone.get_by_role("link", name="Winter league, ronde 4").click()
    expect(phone.locator(".table")).to_be_visible()
    phone.go_back()

    # Three others let bots play their first game, and report what they scored on cardboard.
    event = ok(devices["Ada"].http.get(f"events/{laptop.url.rpartition('/')[2]}"))
    seatings = [[seat["name"] for seat in it["seats"]] for each in event["rounds"] for it in each["tables"]]
    met = [pair for seating in seatings for pair in combinations(sorted(seating), 2)]
    assert len(met) == len(set(met)) == 16 * 3
    shown = next(
        it for it in event["rounds"][0]["tables"] if all(each["name"] != "Zoé" for each in it["seats"])
    )
    names, table = [seat["name"] for seat in shown["seats"]], Hosted(server, shown["id"], [])
    table.tokens = [devices[name].claim(table)[at] for at, name in enumerate(names)]
    for seat in (1, 2, 3):
        ok(table.post("handover", seat, seat=seat, bot="random"))
    click(laptop, "Have the bots finish this game")
    eventually(lambda: table.view()["over"], "the game's end")
    click(laptop, "Correct the result")
    form = laptop.get_by_role("dialog")
    for name, score, counts in zip(
        names, ("64", "71", "58"), form.get_by_role("checkbox").all(), strict=True
    ):
        form.get_by_label(name).fill(score)
        counts.check()
    form.get_by_label("Reason").fill("Played on cardboard")
    click(laptop, "Save the correction")
    expect(laptop.locator(".event-table", has_text="Played on cardboard")).to_be_visible()

    leader = phone.locator(".event-standings tbody tr").first
    expect(leader.locator("th")).to_have_text(names[1])
    expect(leader.locator("td").nth(1)).to_have_text("6")
    assert_no_sideways_scroll(phone)
    assert_accessible(phone)
    with phone.expect_download() as download:
        click(phone, "Résultats")
    assert f'"{names[1]}";"1";"6";"71";"1";"1";' in download.value.path().read_text(encoding="utf-8-sig")

    # She has lost her phone, and gets her place back on another.
    laptop.get_by_role("link", name="Back to the club").click()
    expect(laptop.get_by_role("heading", name="Standings of season 1")).to_be_visible()
    click(laptop, "Zoé")
    click(laptop, "Issue a new link")
    relink = laptop.get_by_role("dialog").get_by_role("textbox").input_value()
    other = visit(SMALL_PHONE, touch=True, url=relink)
    click(other, "That member is me")
    expect(other.get_by_text("Zoé, you have 4 games to play")).to_be_visible()
    expect(phone.get_by_label("Votre nom")).to_be_visible()
