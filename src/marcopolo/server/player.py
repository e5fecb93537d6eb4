"""The player who asks: their key, which a cookie carries.

The cookie counts only beside a header that no other site can make a browser send. A program that keeps
cookies, but knows nothing of players, so neither gets a key nor gains anything by one.
"""

from http.cookies import SimpleCookie
from typing import Annotated

from fastapi import Depends

from marcopolo.hosting.clients import Player
from marcopolo.hosting.refusal import Refusal
from marcopolo.server.caller import Caller
from marcopolo.server.middleware import add_header

HEADER = "Marcopolo-Player"
# The longest that browsers allow. Each visit renews it.
COOKIE_DAYS = 400


async def give_key(caller: Caller, player: Player) -> None:
    name, cookie = await _cookie_name(caller), SimpleCookie()
    cookie[name] = player.key
    cookie[name].update({"path": "/api", "max-age": str(COOKIE_DAYS * 86_400), "samesite": "Strict"})
    cookie[name]["httponly"] = True
    # On a home network there is no HTTPS, and browsers would refuse a secure cookie.
    cookie[name]["secure"] = (caller.request.headers.get("origin") or caller.site.url or "").startswith(
        "https:"
    )
    add_header(caller.request.scope, "set-cookie", cookie[name].OutputString())


def check_header(caller: Caller) -> None:
    if HEADER not in caller.request.headers:
        raise Refusal("no_token", f"this needs the header '{HEADER}: 1', and a client that keeps cookies")


async def _cookie_name(caller: Caller) -> str:
    """Browsers do not keep the cookies of one host's ports apart, so each database has a name of its own."""
    return f"marcopolo-{(await caller.features.transactions.identity()).name}"


async def _key(caller: Caller) -> str:
    asked = HEADER in caller.request.headers
    return caller.request.cookies.get(await _cookie_name(caller), "") if asked else ""


async def known_player(caller: Caller) -> Player | None:
    return await caller.features.players.find(await _key(caller))


async def _calling_player(caller: Caller) -> Player:
    check_header(caller)
    key = await _key(caller)
    player = await caller.features.players.find_or_make(caller.client, key, await caller.mint())
    if player.key != key:
        await give_key(caller, player)
    return player


# For a route's arguments. The first makes a player where there is none.
CallingPlayer = Annotated[Player, Depends(_calling_player)]
KnownPlayer = Annotated[Player | None, Depends(known_player)]
