"""The WebSocket over which a page hears of its table. Nothing is ever changed through it."""

import asyncio
import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from marcopolo.server import bodies
from marcopolo.server.gate import client_of
from marcopolo.tables.club import Club
from marcopolo.tables.refusal import Json, Refusal
from marcopolo.tables.room import Room
from marcopolo.tables.table import Table

Message = TypeVar("Message", bound=bodies.Body)

router = APIRouter()

LARGEST_MESSAGE = 4096
HELLO_S = 10
POLICY_VIOLATION = 1008


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    await socket.accept()
    page = _Page(socket)
    connections: Counter[str] = socket.app.state.connections
    address = page.client.address
    connections[address] += 1
    try:
        with suppress(WebSocketDisconnect):
            try:
                if connections[address] > page.club.limits.connections:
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
        self.club: Club = socket.app.state.club
        self.client = client_of(socket.scope)
        self._socket = socket
        self._you: int | None = None
        self._pinged = False

    async def follow(self, table_id: str) -> None:
        try:
            hello = await asyncio.wait_for(self._receive(bodies.Hello), HELLO_S)
        except TimeoutError:
            raise Refusal("too_many_connections", "the connection said no hello", retry_after=1) from None
        room = await self.club.hall.open(table_id)
        self.club.charge_for_steps(self.client, room.table, hello.since)
        with room.watching(hello.tokens) as bell:
            listening = asyncio.create_task(self._listen(bell))
            listening.add_done_callback(lambda _: bell.set())
            try:
                await self._tell(room, hello, bell, listening)
            finally:
                listening.cancel()
                await asyncio.gather(listening, return_exceptions=True)

    async def send(self, message: Json | bytes) -> None:
        text = message.decode() if isinstance(message, bytes) else json.dumps(message)
        try:
            await self._socket.send_text(text)
        except RuntimeError:  # uvicorn has given up on a silent page, and has yet to say so
            raise WebSocketDisconnect from None

    async def _tell(
        self, room: Room, hello: bodies.Hello, bell: asyncio.Event, listening: asyncio.Task[None]
    ) -> None:
        """A slow page has no queue: it gets all that it has missed as one update."""
        since, scene, presence = hello.since, None, None
        while not listening.done():
            bell.clear()
            if room.closed:
                raise room.closed
            if room.scene is not scene:
                scene = room.scene
                update = await scene.update(self._viewer(scene.table, hello.tokens), since, type="update")
                since = scene.table.version
                await self.send(update)
            if room.presence is not presence:
                presence = room.presence
                await self.send({"type": "presence", "seats": presence})
            if self._pinged:
                self._pinged = False
                await self.send({"type": "pong"})
            await bell.wait()
        listening.result()

    async def _listen(self, bell: asyncio.Event) -> None:
        while True:
            await self._receive(bodies.Ping)
            self._pinged = True
            bell.set()

    def _viewer(self, table: Table, tokens: Sequence[str]) -> int | None:
        """On a shared screen the view follows the turn, and stays put while others play."""
        seats = table.seating.seats_of(tokens)
        if tokens and not seats:
            raise Refusal("bad_token", "none of those tokens is for a seat at this table")
        if table.seat in seats and table.is_turn_of(table.seat):
            self._you = table.seat
        elif self._you not in seats:
            self._you = min(seats, default=None)
        return self._you

    async def _receive(self, kind: type[Message]) -> Message:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        self.club.requests.take(self.client)
        try:
            return kind.model_validate_json(message.get("text") or "")
        except ValidationError:
            raise Refusal(
                "bad_request", f"expected a {kind.__name__.lower()} message, as JSON text"
            ) from None
