"""Where the server can be reached, and who is asking."""

import ipaddress
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

from marcopolo.sharing.link import SharedLink


@dataclass(frozen=True)
class Site:
    host: str  # as bound: an IP address
    port: int
    url: str | None = None  # the public one, behind a proxy
    owner: str | None = None  # the digest of the key to the seats that were taken from this computer
    shared: SharedLink | None = None  # by a tunnel
    proxies: tuple[ipaddress.IPv4Network | ipaddress.IPv6Network, ...] = ()  # believed, as this computer is

    @property
    def public(self) -> str | None:
        return self.shared.url if self.shared else self.url

    def is_proxy(self, host: str) -> bool:
        """Never this computer: a visitor who is seen there may have written the header's earlier entries."""
        with suppress(ValueError):
            if self.proxies and not is_loopback(host):
                address = ipaddress.ip_address(host)
                address = getattr(address, "ipv4_mapped", None) or address
                return any(address in network for network in self.proxies)
        return False

    def origin_for(self, host: str) -> str:
        """The public address, if a request with this Host header has come by it."""
        return self.public if self.public and (self.url or self.public.endswith(f"//{host}")) else ""

    @property
    def on_loopback(self) -> bool:
        return is_loopback(self.host)

    @property
    def local_address(self) -> str:
        return _address({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host), self.port)

    @property
    def network_addresses(self) -> list[str]:
        """The likeliest first. Looked up each time, since a laptop changes networks."""
        if self.public or self.on_loopback:
            return []
        from marcopolo.server.addresses import network_hosts  # it needs psutil, which a browser lacks

        hosts = network_hosts() if self.host in ("0.0.0.0", "::") else [self.host]
        return [_address(host, self.port) for host in hosts]

    def allows(self, host: str, origin: str | None) -> bool:
        """Whether these Host and Origin headers are those of our own page, or of a program."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            from_here = (
                origin is None or origin == self.public or urlsplit(origin).netloc.lower() == host.lower()
            )
        except ValueError:
            return False
        # Any other name on loopback is a web site that has pointed its own name here.
        known = is_local_name(host) or (self.public and name == urlsplit(self.public).hostname)
        return from_here and bool(known or not self.on_loopback)


@lru_cache(maxsize=1024)
def address_of(host: str) -> tuple[str, bool]:
    """What a client is counted under, and whether it is this computer. One household has a whole /64."""
    with suppress(ValueError):
        address = ipaddress.ip_address(host)
        if isinstance(address, ipaddress.IPv6Address):
            if not address.ipv4_mapped:
                return address.packed[:8].hex(), address.is_loopback
            address = address.ipv4_mapped
        return str(address), address.is_loopback
    return host, False


def is_loopback(host: str) -> bool:
    return address_of(host)[1]


@lru_cache(maxsize=64)
def is_local_name(host_header: str) -> bool:
    name = urlsplit(f"//{host_header}").hostname or ""
    return name == "localhost" or is_loopback(name)


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
