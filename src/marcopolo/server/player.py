"""The player who asks, and the cookie that keeps their key."""

from http.cookies import SimpleCookie
from typing import Annotated

from fastapi import Depends

from marcopolo.hosting.clients import Player
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import is_token
from marcopolo.server.caller import PLAYER_HEADER, Caller, cookie_name
from marcopolo.server.middleware import add_header

# The longest that browsers allow. Each visit renews it.
COOKIE_DAYS = 400


async def give_key(caller: Caller, player: Player) -> None:
    name, cookie = await cookie_name(caller.features), SimpleCookie()
    cookie[name] = player.key
    cookie[name].update({"path": "/api", "max-age": str(COOKIE_DAYS * 86_400), "samesite": "Strict"})
    cookie[name]["httponly"] = True
    # On a home network there is no HTTPS, and browsers would refuse a secure cookie.
    cookie[name]["secure"] = (caller.request.headers.get("origin") or caller.site.url or "").startswith(
        "https:"
    )
    add_header(caller.request.scope, "set-cookie", cookie[name].OutputString())


def check_header(caller: Caller) -> None:
    if PLAYER_HEADER not in caller.request.headers:
        raise Refusal(
            "no_token", f"this needs the header '{PLAYER_HEADER}: 1', and a client that keeps cookies"
        )


async def known_player(caller: Caller) -> Player | None:
    return await caller.features.players.find(await caller.key())


async def _calling_player(caller: Caller) -> Player:
    check_header(caller)
    key = await caller.key()
    player = await caller.features.players.find_or_make(caller.client, key, await caller.mint())
    if player.key != key:
        await give_key(caller, player)
    return player


async def _lasting_player(caller: Caller) -> Player:
    """A page that shows its key without the cookie would have lost it at the next reload."""
    said = caller.request.headers.get(PLAYER_HEADER, "")
    if is_token(said) and await cookie_name(caller.features) not in caller.request.cookies:
        raise Refusal("no_cookie", "this needs a browser that keeps the cookie with the player's key")
    return await _calling_player(caller)


# For a route's arguments. The first makes a player where there is none.
CallingPlayer = Annotated[Player, Depends(_calling_player)]
KnownPlayer = Annotated[Player | None, Depends(known_player)]
LastingPlayer = Annotated[Player, Depends(_lasting_player)]
