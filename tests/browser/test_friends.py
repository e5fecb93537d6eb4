"""Invitations, links, presence, and bots that stand in for people."""

from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.games import HOSTILE_NAME, end_turn, open_menu, opening, press


def link_of(page, name):
    page.get_by_role("button", name=name).click()
    link = page.get_by_role("textbox", name=name).input_value()
    page.keyboard.press("Escape")
    return link


def join(page, name):
    page.get_by_role("textbox", name="Your name").fill(name)
    page.get_by_role("button", name="Take the seat").click()


def test_a_friend_joins_by_invitation_and_others_by_their_links(visit, sit):
    host = visit()
    sit(host, seats=["human", "open"], names=["Ada", ""], record=opening())
    expect(host.get_by_text("only this computer can open this link")).to_be_visible()
    invitation = host.get_by_role("textbox", name="Invitation link").input_value()

    friend = visit(PHONE, touch=True, url=invitation)
    expect(friend.get_by_role("heading", name="A seat awaits you")).to_be_visible()
    assert_accessible(friend)
    join(friend, HOSTILE_NAME)
    expect(friend.locator(".table")).to_be_visible()
    assert "/join/" not in friend.url
    expect(host.locator("[data-area=rivals]")).to_contain_text(HOSTILE_NAME)

    menu = open_menu(friend)
    expect(menu.locator(".menu-seats i")).to_have_text(["Connected", "At this screen"])
    assert_no_sideways_scroll(friend)
    private, public = link_of(friend, "My seat on another device"), link_of(friend, "Link for spectators")
    friend.close()
    expect(open_menu(host).locator(".menu-seats i")).to_have_text(["At this screen", "Not connected"])
    host.keyboard.press("Escape")

    other = visit(url=invitation)
    expect(other.get_by_role("heading", name="Every seat is taken")).to_be_visible()
    other.goto(public)
    press(host, "die:0", "level:camel:2")
    end_turn(host)
    expect(other.locator(".log-scroll")).to_contain_text("Ada goes to the Bazaar")
    expect(other.locator(".goalcard")).to_have_count(0)

    other.goto(private)
    expect(other.locator(".table")).to_have_attribute("data-asks", "action")
    expect(other.locator(".mat")).to_contain_text(HOSTILE_NAME)
    assert other.url == public
    for page in (host, other):
        expect(page.locator("img")).to_have_count(0)


def test_behind_a_public_address_the_invitation_has_a_qr_code(visit, sit, start_server):
    host = visit(url=start_server("--url", "https://polo.example").url)
    sit(host, seats=["human", "open"])
    link = host.get_by_role("textbox", name="Invitation link").input_value()
    assert link.startswith("https://polo.example/#/table/")
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    expect(host.get_by_text("only this computer")).to_have_count(0)

    host.get_by_role("button", name="Let a bot play").click()
    host.get_by_role("button", name="Hand over the seat").click()
    expect(host.locator(".table")).to_be_visible()


def test_a_seat_goes_to_a_bot_and_comes_back(visit, sit, start_server):
    host = visit(url=start_server("--limit", "long_gone_seconds=1").url)
    sit(host, seats=["open", "human"], names=["", "Ada"], record=opening())
    friend = visit(url=host.get_by_role("textbox", name="Invitation link").input_value())
    join(friend, "Ben")
    open_menu(friend).get_by_role("button", name="Let a bot play").click()
    friend.get_by_role("radio", name="Novice").check()
    friend.get_by_role("button", name="Hand over the seat").click()
    expect(host.locator(".log-scroll")).to_contain_text("Ben lets a bot play (Novice).")
    expect(host.locator(".table")).to_have_attribute("data-asks", "action")

    expect(friend.get_by_role("dialog")).to_have_count(1)
    friend.keyboard.press("Escape")
    friend.get_by_role("button", name="Take my seat back").click()
    expect(host.locator(".log-scroll")).to_contain_text("Ben is back at the table.")

    friend.close()
    open_menu(host).locator(".menu-seats li", has_text="Ben").get_by_role("button", name="a bot").click()
    host.get_by_role("button", name="Hand over the seat").click()
    expect(host.locator(".log-scroll")).to_contain_text("Ada has a bot (Merchant) play for Ben.")
