"""A page's WebSocket. The page says hello and pings, and everything else goes from the server to it."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Literal, TypeVar

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from marcopolo.answers.live import ServerMessage
from marcopolo.hosting.refusal import Refusal
from marcopolo.server.bodies import Body
from marcopolo.server.features import Features
from marcopolo.server.middleware import client_of

Message = TypeVar("Message", bound=Body)

LARGEST_MESSAGE = 4096
HELLO_S = 10
POLICY_VIOLATION = 1008


class Ping(Body):
    type: Literal["ping"]


class Channel:
    def __init__(self, socket: WebSocket) -> None:
        self.features: Features = socket.app.state.features
        self.client = client_of(socket.scope)
        self.socket = socket
        self._pinged = False

    async def serve(self, tell: Callable[["Channel"], Awaitable[None]]) -> None:
        """Until `tell` returns or the page leaves. A refusal is the last message."""
        await self.socket.accept()
        with suppress(WebSocketDisconnect):
            try:
                with self.features.allowances.connections.held(self.client.payer):
                    # In a task of its own, or each update would wake it through all the layers of the app.
                    await asyncio.ensure_future(tell(self))
            except Refusal as refusal:
                await self.send({"type": "error", **refusal.body})
                await self.socket.close(POLICY_VIOLATION)

    async def hello(self, kind: type[Message]) -> Message:
        try:
            return await asyncio.wait_for(self._receive(kind), HELLO_S)
        except TimeoutError:
            raise Refusal("too_many_connections", "the connection said no hello", retry_after=1) from None

    async def send(self, message: ServerMessage | bytes) -> None:
        text = message.decode() if isinstance(message, bytes) else json.dumps(message)
        try:
            await self.socket.send_text(text)
        except RuntimeError:  # uvicorn has given up on a silent page, and has yet to say so
            raise WebSocketDisconnect from None

    @asynccontextmanager
    async def waiting(self, wake: asyncio.Event) -> AsyncIterator[Callable[[], Awaitable[None]]]:
        """Gives a function that waits for `wake`, answers pings, and raises once the page has gone."""

        async def listen() -> None:
            while True:
                await self._receive(Ping)
                self._pinged = True
                wake.set()

        async def wait() -> None:
            if self._pinged:
                self._pinged = False
                await self.send({"type": "pong"})
            await wake.wait()
            wake.clear()
            if listening.done():
                listening.result()

        listening = asyncio.create_task(listen())
        listening.add_done_callback(lambda _: wake.set())
        try:
            yield wait
        finally:
            listening.cancel()
            await asyncio.gather(listening, return_exceptions=True)

    async def _receive(self, kind: type[Message]) -> Message:
        message = await self.socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        self.client.count_request()
        try:
            return kind.model_validate_json(message.get("text") or "")
        except ValidationError:
            raise Refusal(
                "bad_request", f"expected a {kind.__name__.lower()} message, as JSON text"
            ) from None
