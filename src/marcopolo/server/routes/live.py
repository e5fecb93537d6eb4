"""How a page hears of its table: over a WebSocket, or else by polling. Nothing is ever changed this way."""

from functools import partial
from typing import Annotated, Literal, Self

from fastapi import WebSocket
from pydantic import Field
from starlette.requests import HTTPConnection
from typing_extensions import TypeAliasType

from marcopolo.answers.tables import News
from marcopolo.hosting import costs
from marcopolo.hosting.encoding import Encoded, joined
from marcopolo.server.bodies import Body, Count, Seat, Tokens, Word
from marcopolo.server.caller import Caller
from marcopolo.server.channel import Channel, Ping
from marcopolo.server.cookies import key_of
from marcopolo.server.features import Features
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.tables.lobby.holding import Holding, holding

router = new_router("/api/tables/{id}")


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


ClientMessage = TypeAliasType("ClientMessage", Hello | Ping)


class Poll(Following):
    you: Seat | None = None  # the view on show, which a shared screen keeps while others play


@router.post("/poll")
async def poll(id: str, body: Poll, caller: Caller) -> Answer[News]:
    """What the WebSocket would have told, where none gets through. The tokens' seats count as connected."""
    held = await body.holding(caller.request, id)
    body, live = body.by(held), await caller.features.tables.open(id)
    snapshot, update = live.snapshot, b"null"
    you = snapshot.table.viewer(snapshot.table.followed_by(body.tokens), body.you)
    live.polled(body.tokens)
    if body.since != snapshot.table.version:
        caller.client.pay(costs.LOGGED_MOVE, snapshot.table.moves_since(body.since))
        update = await snapshot.update(you, body.since, **_told(held))
    return Answer(Encoded[News](joined({"presence": live.presence}, update=update)))


@router.websocket("/live")
async def follow(socket: WebSocket, id: str) -> None:
    await Channel(socket).serve(partial(_tell, id))


async def _tell(table_id: str, channel: Channel) -> None:
    """A slow page has no queue: it gets all that it has missed as one update."""
    hello = await channel.hello(Hello)
    held = await hello.holding(channel.socket, table_id)
    hello, live = hello.by(held), await channel.features.tables.open(table_id)
    channel.client.pay(costs.LOGGED_MOVE, live.table.moves_since(hello.since))
    since, snapshot, seating, presence, you = hello.since, None, None, None, None
    with live.watching(hello.tokens) as wake:
        async with channel.waiting(wake) as wait:
            while not live.closed:
                if live.table.seating is not seating:
                    table, seating = live.table, live.table.seating
                    if held and await hello.holding(channel.socket, table_id) != held:
                        return await channel.socket.close()  # the page comes back, with its key as it is now
                    seats = table.followed_by(hello.tokens)
                    continue
                if live.snapshot is not snapshot:
                    snapshot = live.snapshot
                    you = snapshot.table.viewer(seats, you)
                    update = await snapshot.update(you, since, type="update", **_told(held))
                    since = snapshot.table.version
                    await channel.send(update)
                if live.presence is not presence:
                    presence = live.presence
                    await channel.send({"type": "presence", "seats": presence})
                await wait()
            raise live.closed
