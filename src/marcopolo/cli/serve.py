"""`marcopolo serve`, and `marcopolo` by itself."""

import gc
import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from marcopolo.cli._hosting import DB_VARIABLE, Db, fail, limits_of, origin_of, trusted_proxies

if TYPE_CHECKING:
    import socket

    from marcopolo.hosting.limits import Limits

LOOPBACK = "127.0.0.1"
PORT = 1271
# When no port is asked for. Next door first, so that the address is the same from day to day.
PORTS = (*range(PORT, PORT + 10), 0)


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
    url = url and origin_of(url, "--url")
    push_service = push_service and origin_of(push_service, "--push-service")
    _host(host, port, db, url, limits_of(limit or []), share=share, bot=bot, push_service=push_service)


def play() -> None:
    _host(LOOPBACK, None, os.environ.get(DB_VARIABLE), None, limits_of([]), opens_browser=True)


def _host(
    host: str,
    port: int | None,
    db: str | None,
    url: str | None,
    limits: "Limits",
    *,
    opens_browser: bool = False,
    share: bool = False,
    bot: str | None = None,
    push_service: str | None = None,
) -> None:
    gc.disable()  # until the server runs: loading makes many objects, and next to no garbage
    import threading
    import webbrowser
    from dataclasses import replace

    from marcopolo.alerts.turn_alerts import PushSettings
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
        database = open_database(db)
    except (ValueError, DatabaseError) as error:
        fail(error)
    listener = _listen(host, PORTS if port is None else [port])
    key = new_token()
    bound = listener.getsockname()
    site = Site(bound[0], bound[1], url, owner=None if url else digest(key), proxies=trusted_proxies())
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
