"""How a page hears of its table: over a WebSocket, or else by polling. Nothing is ever changed this way."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from typing import Annotated, Literal, Self, TypeVar

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import Field, ValidationError
from starlette.requests import HTTPConnection
from typing_extensions import TypeAliasType

from marcopolo.answers.live import ServerMessage
from marcopolo.answers.tables import News, Update
from marcopolo.hosting import costs
from marcopolo.hosting.encoding import Encoded, joined
from marcopolo.hosting.refusal import Refusal
from marcopolo.server.bodies import Body, Count, Seat, Tokens, Word
from marcopolo.server.caller import Caller, key_of
from marcopolo.server.features import Features
from marcopolo.server.middleware import client_of
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.tables.live_table import LiveTable
from marcopolo.tables.lobby.holding import Holding, holding

Message = TypeVar("Message", bound=Body)

router = new_router("/api/tables/{id}")

LARGEST_MESSAGE = 4096
HELLO_S = 10
POLICY_VIOLATION = 1008


class Following(Body):
    """With several seats, the view follows the turn."""

    tokens: Tokens = []
    since: Count | None = None
    key: Word | None = None  # given, even empty, the seats are those of the player's key
    yours: Annotated[list[Seat], Field(max_length=4)] = []  # those of them that the page knows of

    async def holding(self, connection: HTTPConnection, table_id: str) -> Holding | None:
        if self.key is None:
            return None
        features: Features = connection.app.state.features
        player = await features.players.find(await key_of(connection, self.key))
        return await holding(features.tables, table_id, player)

    def by(self, held: Holding | None) -> Self:
        """With the key's tokens. The log is told afresh if its seats have changed, since it has secrets."""
        if held is None:
            return self
        since = self.since if list(held.tokens) == self.yours else None
        return self.model_copy(update={"tokens": list(held.tokens.values()), "since": since})


def _told(held: Holding | None) -> dict[str, object]:
    return {"held": held.shown} if held else {}


class Hello(Following):
    """The first message."""

    type: Literal["hello"]


class Ping(Body):
    type: Literal["ping"]


ClientMessage = TypeAliasType("ClientMessage", Hello | Ping)


class Poll(Following):
    you: Seat | None = None  # the view on show, which a shared screen keeps while others play


@router.post("/poll")
async def poll(id: str, body: Poll, caller: Caller) -> Answer[News]:
    """What the WebSocket would have told, where none gets through. The tokens' seats count as connected."""
    held = await body.holding(caller.request, id)
    body, live = body.by(held), await caller.features.tables.open(id)
    snapshot, update = live.snapshot, b"null"
    you = snapshot.table.viewer(body.tokens, body.you)
    live.polled(body.tokens)
    if body.since != snapshot.table.version:
        caller.client.pay(costs.LOGGED_MOVE, snapshot.table.moves_since(body.since))
        update = await snapshot.update(you, body.since, **_told(held))
    return Answer(Encoded[News](joined({"presence": live.presence}, update=update)))


@router.websocket("/live")
async def follow(socket: WebSocket, id: str) -> None:
    await socket.accept()
    page = _Page(socket)
    connections: Counter[str] = socket.app.state.connections
    address = page.client.address
    connections[address] += 1
    try:
        with suppress(WebSocketDisconnect):
            try:
                if connections[address] > page.features.limits.connections:
                    raise Refusal("too_many_connections", "too many connections", retry_after=10)
                await page.follow(id)
            except Refusal as refusal:
                await page.send({"type": "error", **refusal.body})
                await socket.close(POLICY_VIOLATION)
    finally:
        connections[address] -= 1
        if not connections[address]:
            del connections[address]


class _Page:
    def __init__(self, socket: WebSocket) -> None:
        self.features: Features = socket.app.state.features
        self.client = client_of(socket.scope)
        self._socket = socket
        self._pinged = False

    async def follow(self, table_id: str) -> None:
        try:
            hello = await asyncio.wait_for(self._receive(Hello), HELLO_S)
        except TimeoutError:
            raise Refusal("too_many_connections", "the connection said no hello", retry_after=1) from None
        held = await hello.holding(self._socket, table_id)
        hello, live = hello.by(held), await self.features.tables.open(table_id)
        self.client.pay(costs.LOGGED_MOVE, live.table.moves_since(hello.since))
        with live.watching(hello.tokens) as wake:
            listening = asyncio.create_task(self._listen(wake))
            listening.add_done_callback(lambda _: wake.set())
            try:
                await self._tell(live, hello, held, wake, listening)
            finally:
                listening.cancel()
                await asyncio.gather(listening, return_exceptions=True)

    async def send(self, message: ServerMessage | Encoded[Update]) -> None:
        text = message.decode() if isinstance(message, bytes) else json.dumps(message)
        try:
            await self._socket.send_text(text)
        except RuntimeError:  # uvicorn has given up on a silent page, and has yet to say so
            raise WebSocketDisconnect from None

    async def _tell(
        self,
        live: LiveTable,
        hello: Hello,
        held: Holding | None,
        wake: asyncio.Event,
        listening: asyncio.Task[None],
    ) -> None:
        """A slow page has no queue: it gets all that it has missed as one update."""
        since, snapshot, presence, you = hello.since, None, None, None
        seating = None
        while not listening.done():
            wake.clear()
            if live.closed:
                raise live.closed
            if held and live.table.seating != seating:
                seating = live.table.seating
                if await hello.holding(self._socket, live.table.id) != held:
                    return await self._socket.close()  # the page comes back, with the key that it has now
                continue
            if live.snapshot is not snapshot:
                snapshot = live.snapshot
                you = snapshot.table.viewer(hello.tokens, you)
                update = await snapshot.update(you, since, type="update", **_told(held))
                since = snapshot.table.version
                await self.send(update)
            if live.presence is not presence:
                presence = live.presence
                await self.send({"type": "presence", "seats": presence})
            if self._pinged:
                self._pinged = False
                await self.send({"type": "pong"})
            await wake.wait()
        listening.result()

    async def _listen(self, wake: asyncio.Event) -> None:
        while True:
            await self._receive(Ping)
            self._pinged = True
            wake.set()

    async def _receive(self, kind: type[Message]) -> Message:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        self.client.count_request()
        try:
            return kind.model_validate_json(message.get("text") or "")
        except ValidationError:
            raise Refusal(
                "bad_request", f"expected a {kind.__name__.lower()} message, as JSON text"
            ) from None
