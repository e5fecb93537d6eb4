"""What every request passes first: host and origin, rate and size. It also sets the security headers."""

import asyncio
import logging

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from marcopolo.hosting import costs
from marcopolo.hosting.clients import Client
from marcopolo.hosting.refusal import Refusal
from marcopolo.record.reading import LARGEST_RECORD
from marcopolo.server.cookies import PLAYER_HEADER, key_of
from marcopolo.server.features import Features
from marcopolo.server.responses import refused
from marcopolo.server.site import Site
from marcopolo.server.visitors import visitor

log = logging.getLogger(__name__)

LARGEST_BODY = 256 * 1024
BODY_S = 30

POLICY = (
    "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
]


def client_of(scope: Scope) -> Client:
    client: Client = scope["marcopolo.client"]
    return client


def set_cookie(scope: Scope, name: str, header: str) -> None:
    """In whatever answers this request, be it a refusal. The last for a name counts."""
    scope["marcopolo.cookies"][name] = (b"set-cookie", header.encode())


def _largest_body(path: str) -> int:
    if path == "/api/tables":
        return LARGEST_RECORD + LARGEST_BODY
    return LARGEST_RECORD if path.startswith("/api/analyses") else LARGEST_BODY


class Guard:
    def __init__(self, app: ASGIApp, site: Site, features: Features) -> None:
        self._app = app
        self._site = site
        self._features = features

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            return await self._request(scope, receive, send)
        if scope["type"] == "websocket":
            try:
                await self._admit(scope)
            except Refusal:
                return await send({"type": "websocket.close"})  # a 403; browsers show pages no more
        await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False
        cookies: dict[str, tuple[bytes, bytes]] = scope.setdefault("marcopolo.cookies", {})
        # The page's files are checked for a newer version each time; nothing else is ever kept.
        caching = (b"cache-control", b"no-store" if scope["path"].startswith("/api/") else b"no-cache")

        async def send_safely(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                message["headers"] = [*message.get("headers", ()), *HEADERS, caching, *cookies.values()]
            await send(message)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        try:
            await self._admit(scope)
            unread: list[Message] = [{"type": "http.request", "body": await self._body(scope, receive)}]
            await self._app(scope, receive_again, send_safely)
        except Exception as error:
            if not isinstance(error, Refusal):
                log.exception("A request failed.")
                error = Refusal("server_error", "the server failed: its log says why")
            if not started:
                await refused(error)(scope, receive, send_safely)

    async def _admit(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        if not self._site.allows(headers.get("host", ""), headers.get("origin")):
            raise Refusal(
                "wrong_origin", "this server does not go by that name: behind a proxy, give it --url"
            )
        address, is_here = visitor(
            scope["client"][0] if scope.get("client") else "unknown", headers, self._site
        )
        player = ""
        if not scope["path"].startswith("/api/"):  # the page's files come without the cookie
            address = f"page of {address}"
        elif PLAYER_HEADER in headers or (scope["type"] == "websocket" and "cookie" in headers):
            key = await key_of(HTTPConnection(scope), headers.get(PLAYER_HEADER, ""))
            player = await self._features.players.account_of(key)
        scope["marcopolo.client"] = Client(address, self._features.allowances, is_here, player)
        client_of(scope).count_request()

    async def _body(self, scope: Scope, receive: Receive) -> bytes:
        largest = _largest_body(scope["path"])
        promised = int(Headers(scope=scope).get("content-length", 0))
        body, more = bytearray(), True
        try:
            async with asyncio.timeout(BODY_S):
                while more and max(promised, len(body)) <= largest:
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        raise TimeoutError
                    body += message["body"]
                    more = message.get("more_body", False)
        except TimeoutError:
            raise Refusal("bad_request", "the request did not arrive whole") from None
        client_of(scope).pay(costs.BODY_BYTE, len(body))
        if max(promised, len(body)) > largest:
            raise Refusal("too_large", f"this request may have at most {largest:,} bytes")
        return bytes(body)
