"""The address in the QR code, on made-up computers."""

import socket
from types import SimpleNamespace

import pytest

from marcopolo.server import addresses
from marcopolo.server.site import Site

WINDOWS = """
IPv4 Table de routage
===========================================================================
Itin?raires actifs :
Destination r?seau    Masque r?seau  Adr. passerelle   Adr. interface M?trique
          0.0.0.0          0.0.0.0      172.20.10.1      172.20.10.4    100
          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.23     35
          0.0.0.0          0.0.0.0         On-link          10.5.0.2      5
          0.0.0.0        128.0.0.0         10.8.0.1         10.8.0.6      3
     192.168.56.0    255.255.255.0         On-link      192.168.56.1    281
Itin?raires persistants :
          0.0.0.0          0.0.0.0     192.168.56.9  Par d?faut
"""
MACOS = """Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
default            10.8.0.1           UGScg               utun4
default            10.0.0.1           UGScIg                en0
default            link#20            UCSIg           bridge100      !
192.168.2          link#7             UCS                   en5      !
"""
LINUX = """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
usb0\t00000000\t012AA8C0\t0003\t0\t0\t1000\t00000000\t0\t0\t0
br-lan\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0
docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\t0\t0
"""


@pytest.fixture
def computer(monkeypatch):
    def pretend(system, table, interfaces, down=()):
        def routing_table(_):
            if table is None:
                raise FileNotFoundError
            return table

        found = {
            name: [SimpleNamespace(family=socket.AF_INET, address=at)] for name, at in interfaces.items()
        }
        states = {name: SimpleNamespace(isup=name not in down) for name in interfaces}
        monkeypatch.setattr(addresses.psutil, "net_if_addrs", lambda: found)
        monkeypatch.setattr(addresses.psutil, "net_if_stats", lambda: states)
        monkeypatch.setattr(addresses.platform, "system", lambda: system)
        monkeypatch.setattr(addresses, "_routing_table", routing_table)

    return pretend


@pytest.mark.parametrize(
    ("system", "table", "interfaces"),
    [
        ("Windows", WINDOWS, {"Wi-Fi": "10.0.0.23", "Ethernet 2": "192.168.56.1"}),
        ("Windows", WINDOWS, {"Wi-Fi": "10.0.0.23", "Ethernet": "172.20.10.4", "Local* 2": "192.168.137.1"}),
        ("Windows", WINDOWS, {"vEthernet (External)": "10.0.0.23", "Office": "10.5.0.2", "Home": "10.8.0.6"}),
        ("Darwin", MACOS, {"en0": "10.0.0.23", "en5": "192.168.2.5", "bridge100": "192.168.64.1"}),
        ("Darwin", MACOS, {"en0": "10.0.0.23", "utun4": "10.8.0.6"}),
        ("Linux", LINUX, {"br-lan": "10.0.0.23", "usb0": "192.168.42.7", "docker0": "172.17.0.1"}),
        ("Linux", None, {"eth0": "192.168.1.9", "wlan0": "10.0.0.23", "virbr0": "192.168.122.1"}),
    ],
    ids=["virtualbox", "hotspot", "hyper-v and vpns", "mac", "mac vpn", "linux", "no table"],
)
def test_the_likeliest_address_comes_first_and_the_others_follow(computer, system, table, interfaces):
    computer(system, table, dict(reversed(interfaces.items())))
    assert Site("0.0.0.0", 1271).network_addresses == [f"http://{host}:1271" for host in interfaces.values()]


def test_addresses_that_lead_nowhere_are_left_out(computer):
    computer("Linux", LINUX, {"lo": "127.0.0.1", "eth0": "169.254.3.4", "usb0": "10.1.1.1"}, down=["usb0"])
    assert Site("0.0.0.0", 1271).network_addresses == []


def test_a_chosen_address_is_the_only_one(computer):
    computer("Linux", LINUX, {"br-lan": "10.0.0.23", "usb0": "192.168.42.7"})
    assert Site("192.168.42.7", 80).network_addresses == ["http://192.168.42.7:80"]
    assert Site("0.0.0.0", 80, "https://club.example").network_addresses == []
    assert Site("127.0.0.1", 80).network_addresses == []
