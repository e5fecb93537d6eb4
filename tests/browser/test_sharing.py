"""A shared server's invitations, and a friend's way back. The tunnel is a stand-in, and nginx its proxy."""

import sys

import pytest
from playwright.sync_api import expect

from tests import tunnels
from tests.browser.checks import PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.games import opening
from tests.hosting import eventually
from tests.nginx import nginx_before


def test_an_invitation_that_only_works_here_says_how_to_share_it(visit, sit):
    page = visit()
    sit(page, seats=["human", "open"])
    expect(page.locator(".lobby-notice code")).to_have_text(["serve --host 0.0.0.0", "serve --share"])


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, a real program might be found")
def test_the_host_sends_a_friend_the_way_back(visit, sit, tmp_path, request):
    tunnels.install(tmp_path, "cloudflared", tunnels.QUICK_TUNNEL)
    server = tunnels.SharedServer(tmp_path)
    request.addfinalizer(server.stop)
    server.start()
    eventually(lambda: "Ctrl-C" in server.log())
    with nginx_before(server.port, host="$http_host") as (address, port):

        def opened(link: str):
            """By a new browser, and on loopback: the public name is never looked up."""
            assert link.startswith("https://silk-road-1.trycloudflare.com/#/")
            return visit(PHONE, touch=True, url=link.replace(server.public, f"http://{address}:{port}"))

        host = visit(url=server.url)
        sit(host, seats=["human", "open"], names=["Ada", ""], record=opening())
        expect(host.locator(".lobby-code")).to_be_visible()
        friend = opened(host.get_by_role("textbox", name="Invitation link").input_value())
        friend.get_by_role("textbox").fill("Ben")
        friend.get_by_role("button", name="Take the seat").tap()
        expect(friend.locator(".table")).to_be_visible()
        friend.close()

        host.goto(f"{server.url}/#/friends/{server.owners_key}")
        expect(host.locator(".key-friends li b")).to_have_text(["Ben"])
        assert_accessible(host)
        host.get_by_role("button", name="Make the link").click()
        friend = opened(host.get_by_role("textbox", name="The way back for Ben").input_value())
        assert_no_sideways_scroll(friend)
        friend.get_by_role("button", name="Yes, bring my games here").tap()
        expect(friend.locator(".home-game")).to_have_count(1)
        friend.close(), host.close()
