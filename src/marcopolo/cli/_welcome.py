"""What a server tells its host in the terminal."""

import io
import sys
from contextlib import suppress

import typer

from marcopolo.server.site import Site
from marcopolo.sharing.programs import TunnelProgram


def welcome(site: Site, database: str, key: str, tunnel: TunnelProgram | None) -> None:
    if site.shared:
        announce_address(site.shared.url)
    lines = [f"Marco Polo is at {site.local_address}", *_reach(site, tunnel)]
    if site.owner and sys.stdout.isatty():  # a key is never written to a log
        lines.append(f"To find your own games in another browser: {site.local_address}/#/owner/{key}")
        if tunnel:
            lines.append(f"To send friends their way back in: {site.local_address}/#/friends/{key}")
    typer.echo("\n".join([*lines, f"Games are kept in {database}", "Press Ctrl-C to stop."]))


def announce_address(url: str) -> None:
    import segno

    code = io.StringIO()
    segno.make(url, micro=False).terminal(code, compact=True, border=2)
    # The blocks stand for the light squares, whatever colours the terminal has.
    lines = (typer.style(line, fg="bright_white", bg="black") for line in code.getvalue().splitlines())
    with suppress(UnicodeEncodeError):  # a log may have no blocks
        typer.echo("\n".join(lines))
    typer.echo(f"Friends anywhere can open {url}")


def _reach(site: Site, tunnel: TunnelProgram | None) -> list[str]:
    if tunnel:
        lasts = "stays the same" if tunnel.keeps_its_name else "changes at each start"
        return [f"The shared address {lasts}. It may take a few minutes to work, and ends when you stop."]
    if site.url:
        return [f"Other devices can open {site.url}"]
    if addresses := site.network_addresses:
        others = "".join(f", or try {address}" for address in addresses[1:])
        return [
            f"Other devices on this network can open {addresses[0]}",
            f"If they cannot, let Python through this computer's firewall{others}",
        ]
    if site.on_loopback:
        return [
            "Only this computer can open it. To let friends in, start it with `serve --host 0.0.0.0`",
            "for your own network, or with `serve --share` for friends anywhere.",
        ]
    return ["This computer seems to be on no network."]
