"""How an address's allowances are shared, with the default limits and a clock that stands still."""

from contextlib import ExitStack
from ipaddress import ip_network
from types import SimpleNamespace

import pytest
from starlette.datastructures import Headers

from marcopolo.hosting import limits
from marcopolo.hosting.clients import Client
from marcopolo.hosting.limits import NEW_KEYS_PER_HOUR, Allowances, Limits
from marcopolo.hosting.refusal import Refusal
from marcopolo.server.site import Site
from marcopolo.server.visitors import visitor


@pytest.fixture
def at_the_club(monkeypatch):
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: 1000.0))
    allowances = Allowances(Limits())
    return lambda player: Client("192.0.2.1", allowances, player=player)


def times(deed, most: int = 5000) -> int:
    for count in range(most):
        try:
            deed()
        except Refusal:
            return count
    return most


def think(client: Client) -> None:
    client.check_thinking()
    client.pay_thinking(1)


@pytest.mark.parametrize(
    ("deed", "whole", "needed"),
    [(Client.count_request, 4000, 50), (think, 3600, 40), (Client.count_new_table, 1000, 10)],
)
def test_a_greedy_visitor_with_many_keys_leaves_each_of_64_members_what_they_need(
    at_the_club, deed, whole, needed
):
    taken = [times(lambda key=key: deed(at_the_club(key))) for key in ("", *"abcdefghij")]
    assert taken[:2] == pytest.approx([whole, whole / 2], abs=2)
    assert max(taken[3:]) <= whole / 40 + 1
    assert {times(lambda n=n: deed(at_the_club(f"member {n}")), needed) for n in range(64)} == {needed}


def test_connections_and_new_keys_are_shared_too(at_the_club):
    with ExitStack() as pages:

        def connect(player: str) -> int:
            client = at_the_club(player)
            return times(lambda: pages.enter_context(client.allowances.connections.held(client.payer)))

        assert [connect(player) for player in ("", "a", "b", "member")] == [1000, 500, 500, 25]
    assert times(at_the_club("").count_new_key) == NEW_KEYS_PER_HOUR


def test_a_nearly_full_disk_is_kept_for_its_owner_and_for_games_under_way(at_the_club):
    guest = at_the_club("guest")
    guest.allowances.is_disk_low = True
    assert (times(guest.count_new_table, 1), times(lambda: guest.store(-1), 1)) == (0, 1)
    Client("127.0.0.1", guest.allowances, at_this_computer=True).count_new_table()


@pytest.mark.parametrize(
    ("peer", "headers", "counted", "is_here"),
    [
        ("127.0.0.1", {}, "127.0.0.1", True),
        ("192.0.2.1", {"x-forwarded-for": "127.0.0.1"}, "192.0.2.1", False),
        ("127.0.0.1", {"x-forwarded-for": "192.0.2.9, 127.0.0.1"}, "127.0.0.1", False),
        ("127.0.0.1", {"x-forwarded-for": "192.0.2.9,192.0.2.1:4711"}, "192.0.2.1", False),
        ("127.0.0.1", {"x-forwarded-for": "192.0.2.9, anything"}, "proxy at 127.0.0.1", False),
        ("127.0.0.1", {"host": "laptop.tail1234.ts.net"}, "proxy at 127.0.0.1", False),
        ("10.0.0.2", {"x-forwarded-for": "192.0.2.9, 192.0.2.1, 10.0.0.3"}, "192.0.2.1", False),
    ],
)
def test_a_visitor_neither_chooses_an_address_nor_passes_for_this_computer(peer, headers, counted, is_here):
    site = Site("0.0.0.0", 1271, proxies=(ip_network("10.0.0.0/8"),))
    assert visitor(peer, Headers({"host": "localhost:1271"} | headers), site) == (counted, is_here)
