"""A club's evening: the organiser at a laptop, a member on a phone, and the room's projector."""

from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_in_sight, assert_no_sideways_scroll
from tests.hosting import eventually
from tests.server.clients import Device, Hosted, ok
from tests.server.databases import sql
from tests.server.test_events import Evening


def click(page, name):
    page.get_by_role("button", name=name).last.click()


def test_an_evening(visit, server):
    laptop = visit()
    laptop.get_by_role("link", name="Events").click()
    laptop.get_by_label("Name of the event").fill("Friday <b>club</b>")
    click(laptop, "Create the event")
    link = laptop.get_by_label("Link to join").input_value()
    path = f"events/{link.rpartition('/')[2]}"

    phone = visit(PHONE, "fr", touch=True, url=link, refusals=True)
    expect(phone.get_by_role("heading", level=1)).to_have_text("Friday <b>club</b>")
    others = Device(server)
    for name in ("Bea", "Carl", "Dov", "=Eve", "Finn"):
        ok(Device(server, visit=False).post(f"{path}/join", name=name))
    phone.get_by_label("Votre nom").fill("bea")
    click(phone, "inscrire")
    expect(phone.get_by_text("Un autre membre porte ce nom")).to_be_visible()
    phone.get_by_label("Votre nom").fill("Zoé")
    phone.keyboard.press("Enter")
    expect(laptop.get_by_text("6 members to seat")).to_be_visible()
    laptop.get_by_role("checkbox", name="Duplicate").check()
    click(laptop, "Start round 1")
    expect(laptop.locator(".event-table")).to_have_count(2)
    assert_accessible(laptop)

    expect(phone.get_by_role("link", name="Aller à ma table")).to_be_visible()
    assert_in_sight(phone, ".event-you a")
    assert_no_sideways_scroll(phone)
    phone.get_by_role("link", name="Aller à ma table").click()
    expect(phone.locator(".table")).to_be_visible()
    tables = ok(others.http.get(path))["rounds"][0]["tables"]
    own, other = sorted(tables, key=lambda table: table["id"] not in phone.url)

    # Her table finishes first, and stays closed.
    def post(page, route, **body):
        answer = page.request.post(f"{server.url}/api/{route}", data=body, headers={"Marcopolo-Player": "1"})
        assert answer.ok, answer.text()

    for seat in own["seats"]:
        post(laptop, f"{path}/replace", member=seat["member"], bot="random")
    eventually(lambda: any(each["over"] for each in ok(others.http.get(path))["rounds"][0]["tables"]))
    expect(phone.locator(".final-prompt")).to_contain_text("quand toutes les tables auront fini")
    expect(phone.locator("a[href^='#/view']")).to_have_count(0)
    phone.locator(".final-prompt").get_by_role("link", name="Retour au tournoi").click()
    expect(phone.get_by_text("Terminée")).to_be_visible()
    phone.goto(f"{server.url}/#/table/{other['id']}")
    expect(phone.get_by_role("alert").first).to_contain_text("Cette ronde du tournoi est en cours")
    phone.goto(f"{server.url}/#/")
    expect(phone.get_by_role("button", name="Revanche")).to_have_count(0)
    phone.get_by_role("link", name="Friday <b>club</b>, ronde 1").click()

    # Somebody has lost their phone, and then plays to the end on another.
    click(laptop, other["seats"][0]["name"])
    click(laptop, "Issue a new link")
    secret = unquote(laptop.get_by_role("dialog").get_by_role("textbox").input_value().rpartition("/")[2])
    laptop.keyboard.press("Escape")
    token = ok(others.post(f"tables/{other['id']}/rejoin", secret))["token"]
    for seat in other["seats"][1:]:
        post(laptop, f"{path}/replace", member=seat["member"], bot="random")
    table = Hosted(server, other["id"], [token])

    def decision():
        view = table.view(1)
        return (view["legal"] or view["over"]) and view

    while not (view := eventually(decision))["over"]:
        ok(table.post("moves", 1, move=view["legal"][0], version=view["version"], forced=True))

    expect(phone.locator(".event-standings tbody tr").first).to_contain_text(other["seats"][0]["name"])
    expect(phone.get_by_role("link", name="Revoir")).to_have_count(2)
    assert_no_sideways_scroll(phone)
    assert_accessible(phone)
    with laptop.expect_download() as download:
        laptop.get_by_role("button", name="Results (CSV)").click()
    assert '"\'=Eve"' in download.value.path().read_text(encoding="utf-8-sig")
    click(laptop, "Close the event")
    click(laptop, "Close for good")
    expect(phone.get_by_text("Le tournoi est clos")).to_be_visible()
    laptop.get_by_role("link", name="For a projector").click()
    expect(laptop.locator(".event-projector .event-standings")).to_be_visible()
    assert_in_sight(laptop, ".event-table, .event-standings tbody tr")


def test_a_full_event_fits_the_projector_with_its_link(visit, server):
    evening = Evening(server, [f"Member {number} of the club" for number in range(64)])
    ok(evening.post("rounds", number=1))
    # One table has a result, so that all are ranked. Playing it out would only take longer.
    first = ok(evening.get())["rounds"][0]["tables"][0]["id"]
    ((standing,),) = sql(server.db, "SELECT standing FROM tables WHERE id = :id", id=first)
    won = standing.replace('"winners":[]', '"winners":[1]')
    sql(server.db, "UPDATE tables SET standing = :won WHERE id = :id", won=won, id=first)
    room = visit(url=f"{server.url}/#/event/{evening.id}/projector")
    for width, height in ((1920, 1080), (1366, 657)):
        room.set_viewport_size({"width": width, "height": height})
        parts = room.locator(".event-table, .event-standings tbody tr, .event-invitation input")
        expect(parts).to_have_count(16 + 64 + 1)
        for part in (".event-table", ".event-standings tbody tr", ".event-invitation input"):
            expect(room.locator(part).last).to_be_in_viewport(ratio=0.99)
        assert room.evaluate("document.documentElement.scrollHeight") <= height


def test_an_events_page_is_told_of_changes_and_does_not_poll(visit, server):
    evening, page, asked = Evening(server, ["Anna"]), visit(blank=True), []
    page.clock.install()
    page.goto(f"{server.url}/#/event/{evening.id}")
    expect(page.get_by_text("Anna")).to_be_visible()
    page.on("request", lambda request: "/api/events" in request.url and asked.append(request.url))
    evening.join("Bruno")
    expect(page.get_by_text("Bruno")).to_be_visible()
    page.clock.fast_forward("05:00")
    evening.join("Carla")
    expect(page.get_by_text("Carla")).to_be_visible()
    assert asked == []
