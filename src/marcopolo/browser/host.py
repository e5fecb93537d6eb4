"""What a web server is to the app: it turns the page's messages into requests and WebSockets, by ASGI."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from urllib.parse import unquote

from starlette.types import ASGIApp, Message, Scope

from marcopolo.browser.database import Keeper, KeptDatabase
from marcopolo.browser.luggage import LUGGAGE_PATH, luggage_app
from marcopolo.browser.messages import Head, Page
from marcopolo.browser.thinkers import FirstFree, Thinker
from marcopolo.database.base import DatabaseError
from marcopolo.hosting.background import Background
from marcopolo.hosting.limits import Limits
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import Mint
from marcopolo.jobs.scheduler import Scheduler
from marcopolo.server.app import create_app
from marcopolo.server.cookies import PLAYER_HEADER
from marcopolo.server.features import Features
from marcopolo.server.site import Site

# Nobody else shares this computer. Storage may stand still for as long as a phone keeps the page asleep.
PLENTY = 1e6
RATES = [limit.name for limit in fields(Limits) if "_per_" in limit.name]
LIMITS = Limits(database_seconds=PLENTY, **dict.fromkeys(RATES, PLENTY))
SPARE_IDLE_S = 60
# The page never asks for these here, and each route takes time at the start.
WITH_COMPANY = ("alerts", "clubs", "events", "sharing")


class Host:
    def __init__(self, database: KeptDatabase, post: Callable[[str, bytes], None]) -> None:
        self.database = database
        self._page = Page(post)
        # Two, so that no review holds up a bot's move.
        self._thinkers = Thinker(self._page), Thinker(self._page, SPARE_IDLE_S)
        self.scheduler = Scheduler(play=FirstFree(self._thinkers), study=FirstFree(self._thinkers))
        self._features = Features(database, self.scheduler, LIMITS)
        self._app = create_app(self._features, Site("127.0.0.1", 80), without=WITH_COMPANY)
        self._running = self._features.running()
        self._exchanges = Background()
        self._inboxes: dict[int, asyncio.Queue[Message]] = {}

    async def start(self) -> None:
        # One database has one player, so the key needs no cookie, and cannot be lost apart from the games.
        self._key = Mint((await self._features.transactions.identity()).secret).token("browser")
        self._luggage = luggage_app(self._features, self._key, Path(self.database.name).parent)
        await self._running.__aenter__()
        self._page.tell("ready", 0)
        self._thinkers[0].wake()

    async def close(self) -> None:
        await self._exchanges.close()
        await self._running.__aexit__(None, None, None)

    def hear(self, text: str, content: memoryview) -> None:
        head: Head = json.loads(text)
        number, body = head["id"], bytes(content)
        match head["type"]:
            case "request":
                self._open(head, {"type": "http.request", "body": body}, self._answer(number))
            case "connect":
                self._open(head, {"type": "websocket.connect"}, self._relay(number))
            case "send" if number in self._inboxes:
                self._inboxes[number].put_nowait({"type": "websocket.receive", "text": body.decode()})
            case "close" if number in self._inboxes:
                self._inboxes[number].put_nowait({"type": f"{head['of']}.disconnect", "code": 1000})
            case "thought":
                for thinker in self._thinkers:
                    thinker.hear(number, body)

    def _open(self, head: Head, first: Message, tell: Callable[[Message], None]) -> None:
        number, scope = head["id"], self._scope(head, first["type"].partition(".")[0])
        app: ASGIApp = self._luggage if scope["path"].startswith(LUGGAGE_PATH) else self._app
        inbox = self._inboxes[number] = asyncio.Queue()
        inbox.put_nowait(first)

        async def send(message: Message) -> None:
            tell(message)

        async def exchange() -> None:
            try:
                await app(scope, inbox.get, send)
            finally:
                del self._inboxes[number]
                self._page.tell("ended", number)

        self._exchanges.start(number, exchange())

    def _scope(self, head: Head, kind: str) -> Scope:
        path, _, query = f"/api/{head['path']}".partition("?")
        headers = {name.lower(): value for name, value in head.get("headers", {}).items()}
        headers |= {"host": "localhost", PLAYER_HEADER.lower(): self._key}
        return {
            "type": kind,
            "method": head.get("method"),
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
            "client": ("127.0.0.1", 0),
        }

    def _answer(self, number: int) -> Callable[[Message], None]:
        start: Head = {}
        body = bytearray()

        def tell(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = [[part.decode("latin-1") for part in header] for header in message["headers"]]
                start.update(status=message["status"], headers=headers)
                return
            body.extend(message.get("body", b""))
            if not message.get("more_body"):
                self._page.tell("answer", number, bytes(body), **start)

        return tell

    def _relay(self, number: int) -> Callable[[Message], None]:
        def tell(message: Message) -> None:
            if message["type"] == "websocket.accept":
                self._page.tell("opened", number)
            elif message["type"] == "websocket.send":
                self._page.tell("heard", number, message["text"].encode())
            else:
                self._page.tell("ended", number)

        return tell


async def open_host(
    path: str, keeper: Keeper, is_migrated: bool, post: Callable[[str, bytes], None]
) -> Host | None:
    """`is_migrated` if this very version has stored the file. If it cannot be used, the page is told why."""
    database = KeptDatabase(Path(path), keeper)
    try:
        if not is_migrated:
            database.migrate()
        host = Host(database, post)
        await host.start()
    except (DatabaseError, Refusal) as error:
        Page(post).tell("stopped", 0, why="newer" if isinstance(error, DatabaseError) else "full")
        return None
    return host
