"""Nobody loses a seat: the player's key, new links, dead tokens, and bots that wait."""

import re

from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_in_sight, assert_no_sideways_scroll
from tests.browser.games import FINISHED, open_menu, opening, press
from tests.browser.proxy import Proxy
from tests.hosting import eventually
from tests.server.clients import Hosted, ok
from tests.server.test_handovers import go_for_long


def click(page, name):
    page.get_by_role("button", name=name).last.click()


def expect_goals(page, count):
    expect(page.locator(".table")).to_be_visible()
    expect(page.locator("[data-area=goals] .goalcard")).to_have_count(count)


def test_the_key_outlives_storage_goes_to_another_device_and_is_replaced(visit, sit, server):
    laptop = visit(refusals=True)
    laptop.get_by_role("button", name="Play now").click()
    expect_goals(laptop, 2)
    game = laptop.url
    laptop.evaluate("localStorage.clear()")
    laptop.reload()
    expect_goals(laptop, 2)
    assert laptop.evaluate("document.cookie") == ""

    # What a browser stored before there were keys.
    older = Hosted.new(server, "human", "open")
    phone = visit(PHONE, "fr", touch=True, refusals=True)
    phone.evaluate(
        "(all) => localStorage['marcopolo.tables'] = JSON.stringify(all)",
        {older.id: {"tokens": {1: older.tokens[0]}}},
    )
    phone.reload()
    expect(phone.locator(".home-game")).to_have_count(1)

    laptop.goto(f"{server.url}/#/")
    laptop.get_by_role("link", name="My games on another device").click()
    click(laptop, "Show my private link")
    link = laptop.get_by_role("textbox", name="My private link").input_value()
    assert_accessible(laptop)
    phone.goto(link)
    click(phone, "Oui, réunir mes parties")
    expect(phone.locator(".home-game")).to_have_count(2)
    assert "/key/" not in phone.url
    phone.goto(game)
    expect(phone).to_have_title(re.compile("À vous de jouer"))

    click(laptop, "Replace my key")
    laptop.get_by_role("dialog").get_by_role("button", name="Replace my key").click()
    expect(phone.get_by_role("alert")).to_contain_text("plus de place ici")
    expect(phone.locator(".table")).to_have_attribute("data-asks", "wait")
    phone.goto(link)
    click(phone, "Oui, réunir mes parties")
    expect(phone.get_by_role("alert")).to_contain_text("ne fonctionne plus")
    laptop.goto(game)
    expect_goals(laptop, 2)
    laptop.goto(f"{server.url}/#/")
    expect(laptop.locator(".home-game")).to_have_count(2)


def test_a_friend_who_sat_down_in_a_mail_app_gets_a_new_link(visit, sit, server):
    host = visit(PHONE, touch=True)
    sit(host, seats=["human", "open"], names=["Ada", ""], record=opening())
    invitation = host.get_by_role("textbox", name="Invitation link").input_value()
    mail_app = visit(url=invitation)
    mail_app.get_by_role("textbox").fill("ada")
    click(mail_app, "Take the seat")
    expect_goals(mail_app, 2)
    mail_app.close()

    safari = visit(PHONE, "fr", touch=True, url=invitation)
    expect(safari.locator("main")).to_contain_text("Demandez un nouveau lien")
    open_menu(host)
    expect(host.get_by_role("button", name="New link: ada (Yellow)")).to_be_visible()
    assert_accessible(host)
    click(host, "New link")
    click(host, "Make the link")
    safari.goto(host.get_by_role("textbox", name="New link").input_value())
    assert_no_sideways_scroll(host)
    click(safari, "Prendre place")
    expect(safari.locator(".table")).to_be_visible()
    assert "/rejoin/" not in safari.url
    watcher = visit(url=safari.url)
    expect(watcher.locator(".log-scroll")).to_contain_text("Ada (Blue) makes a new link for ada (Yellow).")
    expect(watcher.locator(".log-scroll")).to_contain_text("is opened on a device, which now sees")


def test_a_lost_join_takes_one_seat_which_the_host_can_free(visit, sit, server):
    host = visit()
    table = Hosted(server, sit(host, seats=["human", "open", "open"]), [])
    invitation = host.get_by_role("textbox", name="Invitation link").input_value()
    with Proxy(server) as proxy:
        proxy.faults = {"/join": ["lose answer"] * 2}
        friend = visit(url=invitation.replace(server.url, proxy.url), refusals=True)
        friend.get_by_role("textbox").fill("Ben")
        click(friend, "Take the seat")
        expect(friend.locator(".menu-seats li", has_text="Ben")).to_have_attribute("data-state", "here")
        assert [seat["kind"] for seat in table.view()["seats"]] == ["human", "human", "open"]

        assert_accessible(host)
        click(host, "Free the seat: Ben")
        host.get_by_role("dialog").get_by_role("button", name="Free the seat").click()
        expect(friend.locator(".menu-seats li[data-state=open]")).to_have_count(2)
        friend.goto(invitation.replace(server.url, proxy.url))
        expect(friend.get_by_role("heading", name="A seat awaits you")).to_be_visible()
        friend.close()
        proxy.shutdown()


def test_with_every_seat_lent_the_game_waits_and_each_can_be_taken_back(visit, sit, server):
    page = visit()
    table = Hosted(server, sit(page, seats=["human", "human"], names=["Ada", "Ben"], record=opening()), [])
    open_menu(page)
    for name in ("Ben", "Ada"):
        click(page, f"Let a bot play: {name}")
        click(page, "Hand over the seat")
        expect(page.get_by_role("dialog")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.get_by_text("The game waits")).to_be_visible()
    assert_in_sight(page, ".session-lent button")
    assert_accessible(page)
    game = page.url
    page.goto(f"{server.url}/#/")
    expect(page.locator(".home-game h3")).to_have_text("Paused: a bot has your seat")
    assert table.view()["moves"] == 2

    page.goto(game)
    click(page, "Take my seat back Ben")
    expect(page.locator(".session-lent")).to_have_count(1)
    click(page, "Take my seat back")
    expect(page.locator(".session-lent")).to_have_count(0)


def test_a_friend_who_steps_away_leaves_the_mover_a_half_made_move(visit, server):
    table = Hosted.new(server, record=opening())
    page = visit(url=f"{server.url}/#/table/{table.id}/seat/{table.tokens[0]}")
    press(page, "die:0", "space:purse")
    expect(page.locator(".log-scroll")).to_contain_text("uses the purse")
    press(page, "die:0")
    asked = page.locator("[data-target^=die][data-state=chosen]")
    expect(asked).to_have_count(1)
    ok(table.post("handover", 2, seat=2, bot="random", wait=True))
    expect(page.locator(".log-scroll")).to_contain_text("lets a bot play")
    expect(asked).to_have_count(1)
    page.keyboard.press("Escape")
    page.locator("[data-do=undo]").click()
    expect(page.locator(".log-scroll")).not_to_contain_text("uses the purse")
    expect(page.locator(".log-scroll")).to_contain_text("lets a bot play")


def test_a_rematch_shows_at_home_with_another_to_start_and_outlives_the_old_result(visit, server):
    old = Hosted.new(server, "human", "human", "random", record=FINISHED, names=["Ada", "Ben"])
    ada, ben = (visit(url=f"{server.url}/#/table/{old.id}/seat/{token}") for token in old.tokens[:2])
    expect(ben.locator(".final-score")).to_be_visible()
    ben.goto(f"{server.url}/#/")
    click(ada, "Rematch")
    expect(ada).to_have_url(re.compile(f"#/table/(?!{old.id})"))
    expect(ada.locator(".mat")).to_contain_text("Ada")

    ben.reload()
    expect(ben.locator(".home-game")).to_have_count(2)
    click(ben, "Delete")
    expect(ben.get_by_role("dialog")).to_contain_text("The other players keep it")
    ben.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(ben.locator(".home-who bdi")).to_have_text(["Ben", "Yellow", "Ada"])
    expect(ben.locator(".home-game h3")).to_have_text("Your turn")
    assert_accessible(ben)


def test_links_open_with_punctuation_after_them_and_can_be_pasted(visit, server):
    table, page = Hosted.new(server, "human", "open"), visit(blank=True)
    for after in (".", "),", "%22", "…", "_", "-", " »", ".See"):
        page.goto("about:blank")
        page.goto(f"{server.url}/#/table/{table.id}/seat/{table.tokens[0]}{after}")
        expect(page.locator(".menu-seats li[data-state=here]")).to_have_count(1)
    page.goto(f"{server.url}/#/table/{table.id}!")
    expect(page.locator(".menu-seats li[data-state=here]")).to_have_count(1)
    page.goto(f"{server.url}/#/key).")
    click(page, "Show my private link")
    link = page.get_by_role("textbox", name="My private link").input_value()

    app = visit(PHONE, touch=True, url=f"{server.url}/#/key")
    app.get_by_role("textbox", name="Paste a private link").fill(f"Here it is ({link}). Bye!")
    click(app, "Open")
    click(app, "Yes, bring my games here")
    expect(app.locator(".home-game")).to_have_count(1)


def test_a_player_whose_seat_was_taken_by_a_new_link_is_told_on_their_return(visit, server):
    table = Hosted.new(server, record=opening())
    page = visit(url=f"{server.url}/#/table/{table.id}/seat/{table.tokens[1]}")
    expect_goals(page, 2)
    page.goto("about:blank")
    eventually(lambda: not ok(table.post("poll"))["presence"][1]["connected"])
    go_for_long(table, 2)
    ok(table.post("rejoin", ok(table.post("reissue", 1, seat=2))["link"]))
    page.goto(f"{server.url}/#/table/{table.id}")
    expect(page.get_by_text("somebody took your seat with a new link")).to_be_visible()
    assert_in_sight(page, ".session-replaced")
