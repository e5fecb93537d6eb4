"""The player who asks, and the cookie that keeps their key."""

from http.cookies import SimpleCookie
from typing import Annotated

from fastapi import Depends

from marcopolo.hosting.clients import Keyholder
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import is_token
from marcopolo.server.caller import Caller
from marcopolo.server.cookies import PLAYER_HEADER, cookie_names, cookies_of
from marcopolo.server.middleware import set_cookie

# The longest that browsers allow. Each visit renews it.
COOKIE_DAYS = 400


async def give_key(caller: Caller, player: Keyholder, *, replaces: bool = False) -> None:
    """Unless the player has asked that it `replaces` their key, one that was left out stays as it is."""
    names, sent = await cookie_names(caller.features), await cookies_of(caller.request)
    if sent.spare or (replaces and not sent.main):
        _set_cookie(caller, names.spare, "", days=0)
    _set_cookie(caller, names.main if replaces or any(sent) else names.spare, player.key, days=COOKIE_DAYS)


def _set_cookie(caller: Caller, name: str, value: str, *, days: int) -> None:
    cookie = SimpleCookie()
    cookie[name] = value
    cookie[name].update({"path": "/api", "max-age": str(days * 86_400), "samesite": "Strict"})
    cookie[name]["httponly"] = True
    # On a home network there is no HTTPS, and browsers would refuse a secure cookie.
    headers = caller.request.headers
    origin = headers.get("origin") or caller.site.origin_for(headers.get("host", ""))
    cookie[name]["secure"] = origin.startswith("https:")
    set_cookie(caller.request.scope, name, cookie[name].OutputString())


def check_header(caller: Caller) -> None:
    if PLAYER_HEADER not in caller.request.headers:
        raise Refusal(
            "no_token", f"this needs the header '{PLAYER_HEADER}: 1', and a client that keeps cookies"
        )


async def known_player(caller: Caller) -> Keyholder | None:
    player = await caller.features.players.find(await caller.key())
    if player:
        await _settle_cookies(caller, player)
    return player


async def _settle_cookies(caller: Caller, player: Keyholder) -> None:
    """A spare key becomes the main one if there is none. Otherwise its games go to the main one."""
    main, spare = await cookies_of(caller.request)
    if spare and not main:
        await give_key(caller, player)
    elif spare and spare != main:
        await caller.features.players.absorb(player, spare)


async def _calling_player(caller: Caller) -> Keyholder:
    check_header(caller)
    key = await caller.key()
    player = await caller.features.players.find_or_make(caller.client, key, await caller.mint())
    if player.key != key:
        await give_key(caller, player)
    await _settle_cookies(caller, player)
    return player


async def _lasting_player(caller: Caller) -> Keyholder:
    """A page that shows its key without the cookie would have lost it at the next reload."""
    said = caller.request.headers.get(PLAYER_HEADER, "")
    if is_token(said) and not any(await cookies_of(caller.request)):
        raise Refusal("no_cookie", "this needs a browser that keeps the cookie with the player's key")
    return await _calling_player(caller)


# For a route's arguments. The first makes a player where there is none.
CallingPlayer = Annotated[Keyholder, Depends(_calling_player)]
KnownPlayer = Annotated[Keyholder | None, Depends(known_player)]
LastingPlayer = Annotated[Keyholder, Depends(_lasting_player)]
