"""Where a request shows the player's key."""

from typing import NamedTuple

from starlette.requests import HTTPConnection

from marcopolo.hosting.tokens import is_token
from marcopolo.server.features import Features

PLAYER_HEADER = "Marcopolo-Player"


class KeyCookies(NamedTuple):
    """Safari leaves cookies out of a request at times (WebKit bugs 255524 and 272325).

    A browser that sends none may therefore have a key all the same. So the key that it is given goes into a
    spare cookie, which counts only where the main one is missing, and can never overwrite it.
    """

    main: str
    spare: str


async def cookie_names(features: Features) -> KeyCookies:
    """Browsers do not keep the cookies of one host's ports apart, so each database has names of its own."""
    name = f"marcopolo-{(await features.transactions.identity()).name}"
    return KeyCookies(name, f"{name}-new")


async def cookies_of(connection: HTTPConnection) -> KeyCookies:
    names = await cookie_names(connection.app.state.features)
    return KeyCookies(*(connection.cookies.get(name, "") for name in names))


async def key_of(connection: HTTPConnection, said: str) -> str:
    """The cookie's, which another tab may have replaced. Without a cookie, the one that is said."""
    main, spare = await cookies_of(connection)
    return main or spare or (said if is_token(said) else "")
