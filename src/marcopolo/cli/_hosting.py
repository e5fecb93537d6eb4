"""What the commands of a host share, and the reading of their settings."""

import math
import os
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

if TYPE_CHECKING:
    from ipaddress import IPv4Network, IPv6Network

    from marcopolo.hosting.limits import Limits

DB_VARIABLE = "MARCOPOLO_DB"

Db = Annotated[
    str | None,
    typer.Option(
        metavar="PATH_OR_URL",
        envvar=DB_VARIABLE,
        help="A SQLite file, or postgresql://...",
        show_default="a file in your data folder",
    ),
]


def fail(cause: object) -> NoReturn:
    typer.echo(f"Error: {cause}", err=True)
    raise typer.Exit(2)


def trusted_proxies() -> "tuple[IPv4Network | IPv6Network, ...]":
    from ipaddress import ip_network

    named = os.environ.get("FORWARDED_ALLOW_IPS", "").replace(",", " ").split()
    try:
        return tuple(ip_network(each, strict=False) for each in named)
    except ValueError as error:
        fail(f"FORWARDED_ALLOW_IPS takes your proxies' addresses or networks, such as 10.0.0.0/8: {error}")


def origin_of(url: str, option: str) -> str:
    found = re.fullmatch(r"(https?://[a-z0-9.-]+)(:[0-9]{1,5})?/?", url.lower())
    if not found:
        fail(f"{option} takes an address with no path, such as https://club.example.org, not {url!r}")
    usual = ":443" if found[1].startswith("https") else ":80"  # browsers leave these out
    return found[1] + ("" if found[2] in (None, usual) else found[2])


def limits_of(settings: Sequence[str]) -> "Limits":
    from dataclasses import fields

    from marcopolo.hosting.limits import Limits

    names, values = [field.name for field in fields(Limits)], {}
    for setting in settings:
        name, _, text = setting.partition("=")
        if name not in names:
            fail(f"there is no limit {name!r}: choose among {', '.join(names)}")
        try:
            values[name] = float(text)
        except ValueError:
            values[name] = math.nan
        if not 0 < values[name] <= 1e9:
            fail(f"{name} must be a number above 0, and at most 1e9, not {text!r}")
    return Limits(**values)
