"""`marcopolo serve`, and `marcopolo` by itself."""

import gc
import math
import os
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

if TYPE_CHECKING:
    import socket
    from ipaddress import IPv4Network, IPv6Network

    from marcopolo.hosting.limits import Limits

LOOPBACK = "127.0.0.1"
DB_VARIABLE = "MARCOPOLO_DB"
PORT = 1271
# When no port is asked for. Next door first, so that the address is the same from day to day.
PORTS = (*range(PORT, PORT + 10), 0)

Db = Annotated[
    str | None,
    typer.Option(
        metavar="PATH_OR_URL",
        envvar=DB_VARIABLE,
        help="A SQLite file, or postgresql://...",
        show_default="a file in your data folder",
    ),
]


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other devices on your network in.")] = LOOPBACK,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="0 takes any free one.", show_default=f"{PORT} or the next free"),
    ] = None,
    db: Db = None,
    share: Annotated[
        bool,
        typer.Option("--share", help="Let friends anywhere in, through Tailscale Funnel or cloudflared."),
    ] = False,
    url: Annotated[
        str | None, typer.Option(metavar="https://NAME", help="The public address, behind a reverse proxy.")
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Change a limit. May be repeated.")
    ] = None,
    bot: Annotated[
        str | None, typer.Option(metavar="MODULE:CLASS", help="Offer your own bot, named as in an arena.")
    ] = None,
    push_service: Annotated[
        str | None, typer.Option(metavar="https://NAME", help="Allow one more Web Push service.")
    ] = None,
) -> None:
    """Host tables, without opening a browser."""
    if share and url:
        fail("--share makes a public address of its own, so it cannot go with --url")
    url, push_service = (
        url and _origin(url, "--url"),
        push_service and _origin(push_service, "--push-service"),
    )
    _host(
        host,
        port,
        db,
        url,
        _limits(limit or []),
        opens_browser=False,
        share=share,
        bot=bot,
        push_service=push_service,
    )


def play() -> None:
    _host(LOOPBACK, None, os.environ.get(DB_VARIABLE), None, _limits([]), opens_browser=True)


def fail(cause: object) -> NoReturn:
    typer.echo(f"Error: {cause}", err=True)
    raise typer.Exit(2)


def _host(
    host: str,
    port: int | None,
    db: str | None,
    url: str | None,
    limits: "Limits",
    *,
    opens_browser: bool,
    share: bool = False,
    bot: str | None = None,
    push_service: str | None = None,
) -> None:
    gc.disable()  # until the server runs: loading makes many objects, and next to no garbage
    import threading
    import webbrowser
    from dataclasses import replace

    from marcopolo.alerts.turns import PushSettings
    from marcopolo.cli._welcome import announce_address, welcome
    from marcopolo.database.base import DatabaseError
    from marcopolo.database.opening import open_database
    from marcopolo.hosting.tokens import digest, new_token
    from marcopolo.jobs.processes import Processes
    from marcopolo.jobs.scheduler import Scheduler
    from marcopolo.server.features import Features
    from marcopolo.server.running import run
    from marcopolo.server.site import Site
    from marcopolo.sharing.tunnel import NoTunnel, open_tunnel
    from marcopolo.tables.bot_play import Guest

    guest = None if bot is None else Guest(bot, os.getcwd())
    try:
        if guest:
            guest.check()
    except ValueError as error:
        fail(error)
    try:
        database = open_database(db)
    except DatabaseError as error:
        fail(error)
    listener = _listen(host, PORTS if port is None else [port])
    key = new_token()
    bound = listener.getsockname()
    site = Site(bound[0], bound[1], url, owner=None if url else digest(key), proxies=_proxies())
    program = None
    if share:
        if not (site.on_loopback or site.host in ("0.0.0.0", "::")):
            fail("--share needs the server to listen on this computer too: leave --host out, or use 0.0.0.0")
        try:
            link, program = open_tunnel(site.local_address, typer.echo, announce_address)
        except NoTunnel as error:
            fail(error)
        site = replace(site, shared=link)
    own_link = f"{site.local_address}/#/owner/{key}"
    welcome(site, database.name, key, program)
    if opens_browser:  # some browsers only return when they are closed
        threading.Thread(target=webbrowser.open, args=[own_link], daemon=True).start()
    scheduler = Scheduler(play=Processes(niceness=2), study=Processes(niceness=5))
    run(Features(database, scheduler, limits, guest, PushSettings(site.public, push_service)), site, listener)


def _listen(host: str, ports: Sequence[int]) -> "socket.socket":
    from marcopolo.server.sockets import listen

    for port in ports:
        try:
            return listen(host, port)
        except (OSError, UnicodeError) as error:
            cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
    fail(f"cannot listen on {host}, port {ports[0]}: {cause}")


def _proxies() -> "tuple[IPv4Network | IPv6Network, ...]":
    from ipaddress import ip_network

    named = os.environ.get("FORWARDED_ALLOW_IPS", "").replace(",", " ").split()
    try:
        return tuple(ip_network(each, strict=False) for each in named)
    except ValueError as error:
        fail(f"FORWARDED_ALLOW_IPS takes your proxies' addresses or networks, such as 10.0.0.0/8: {error}")


def _origin(url: str, option: str) -> str:
    found = re.fullmatch(r"(https?://[a-z0-9.-]+)(:[0-9]{1,5})?/?", url.lower())
    if not found:
        fail(f"{option} takes an address with no path, such as https://club.example.org, not {url!r}")
    usual = ":443" if found[1].startswith("https") else ":80"  # browsers leave these out
    return found[1] + ("" if found[2] in (None, usual) else found[2])


def _limits(settings: Sequence[str]) -> "Limits":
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
