"""Where a request comes from. Through a proxy or a tunnel, every one seems to come from this computer."""

from contextlib import suppress
from ipaddress import ip_address

from starlette.datastructures import Headers

from marcopolo.server.site import Site, address_of, is_local_name

_OF_A_PROXY = frozenset(
    (b"x-forwarded-for", b"x-forwarded-host", b"x-forwarded-proto", b"forwarded", b"x-real-ip", b"via")
)


def visitor(peer: str, headers: Headers, site: Site) -> tuple[str, bool]:
    """The address that it is counted under, and whether it is truly from this computer."""
    address, is_loopback = address_of(peer)
    if not (is_loopback or site.is_proxy(peer)):
        return address, False
    # A proxy adds the address that it has seen at the end. The visitor may have written all before that.
    for entry in reversed(",".join(headers.getlist("x-forwarded-for")).split(",")):
        seen = _address_in(entry.strip())
        if seen is None:
            break
        if not site.is_proxy(seen):
            return address_of(seen)[0], False
    is_direct = not site.url and _OF_A_PROXY.isdisjoint(name for name, _ in headers.raw)
    is_here = is_loopback and is_direct and is_local_name(headers.get("host", ""))
    return address if is_here else f"proxy at {address}", is_here


def _address_in(entry: str) -> str | None:
    """Some proxies add the port."""
    for text in (entry, entry.rpartition(":")[0].strip("[]")) if entry else ():
        with suppress(ValueError):
            return str(ip_address(text))
    return None
