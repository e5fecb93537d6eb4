"""This computer's addresses on its networks, from the system's own tables. Nothing is sent to find them."""

import platform
import re
import socket
import subprocess
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import psutil

# A VPN may hold the default route, but a phone in the room is not on it.
TUNNEL = re.compile(r"^(ipsec|ppp|tap|u?tun|wg)|nordlynx|tailscale|vpn|warp|wireguard", re.IGNORECASE)
# Of containers and virtual machines. Windows does not always name them so: hence the default route.
VIRTUAL = re.compile(r"^(br-|bridge|docker|vbox|veth|vir|vm)", re.IGNORECASE)


class Interface(NamedTuple):
    name: str
    host: str


def network_hosts() -> list[str]:
    """The addresses at which another device might reach this computer, the likeliest first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    interfaces = tuple(
        Interface(name, found.address)
        for name, addresses in psutil.net_if_addrs().items()
        for found in addresses
        if name in up
        and found.family == socket.AF_INET
        and not found.address.startswith(("127.", "169.254."))
    )
    return ranked(interfaces, _routes_of(interfaces) if len(interfaces) > 1 else [])


def ranked(interfaces: Sequence[Interface], routes: Sequence[str]) -> list[str]:
    def doubts(interface: Interface) -> tuple[bool, int, bool, bool, str]:
        name, host = interface
        place = next((at for at, route in enumerate(routes) if route in interface), len(routes))
        return (
            bool(TUNNEL.search(name)),
            place,
            bool(VIRTUAL.search(name)),
            not host.startswith("192.168."),
            host,
        )

    return list(dict.fromkeys(interface.host for interface in sorted(interfaces, key=doubts)))


def default_routes(system: str, table: str) -> list[str]:
    """The names or addresses of the interfaces that lead to a router, in the system's order of choice."""
    rows = [line.split() for line in table.splitlines()]
    if system == "Linux":  # name, destination, gateway, flags, two counts, metric, mask
        found = [(int(row[6]), row[0]) for row in rows if row[7:8] == ["00000000"] and int(row[2], 16)]
    elif system == "Windows":  # destination, mask, gateway, address, metric; the words are translated
        pattern = r"^ *0\.0\.0\.0 +0\.0\.0\.0 +[\d.]+ +([\d.]+) +(\d+)"
        found = [(int(metric), host) for host, metric in re.findall(pattern, table, re.MULTILINE)]
    else:  # destination, gateway, flags, name
        found = [(at, row[3]) for at, row in enumerate(rows) if row[:1] == ["default"] and "G" in row[2]]
    return [route for _, route in sorted(found)]


@lru_cache(maxsize=1)
def _routes_of(interfaces: tuple[Interface, ...]) -> list[str]:
    """Read again only when the interfaces change, since it may take a program's start."""
    system = platform.system()
    try:
        return default_routes(system, _routing_table(system))
    except (OSError, subprocess.SubprocessError):
        return []


def _routing_table(system: str) -> str:
    if system == "Linux":
        return Path("/proc/net/route").read_text(encoding="utf-8", errors="replace")
    command = ["route", "print", "-4"] if system == "Windows" else ["/usr/sbin/netstat", "-rn", "-f", "inet"]
    return subprocess.run(command, capture_output=True, encoding="ascii", errors="replace", timeout=5).stdout
