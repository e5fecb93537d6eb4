"""Who sent a request, and to which server: the one dependency of every route.

A program shows a seat's token. The page shows the player's key, and names the seat.
"""

import asyncio
from collections.abc import Coroutine
from dataclasses import dataclass, replace
from hashlib import sha256
from secrets import compare_digest
from typing import Annotated

from fastapi import Depends, Request

from marcopolo.hosting.clients import Client
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import Mint, digest
from marcopolo.jobs.runner import Result
from marcopolo.server.cookies import PLAYER_HEADER, key_of
from marcopolo.server.features import Features
from marcopolo.server.middleware import client_of
from marcopolo.server.site import Site
from marcopolo.tables.lobby.holding import holding, working_token
from marcopolo.tables.snapshot import Snapshot

# Whoever guesses a request's key can repeat it, and get its tokens.
SHORTEST_REQUEST_KEY = 16
SEAT_HEADER = "Marcopolo-Seat"


@dataclass(frozen=True)
class _Caller:
    features: Features
    site: Site
    client: Client
    request: Request
    authorization: str | None

    async def key(self) -> str:
        """The cookie counts only beside a header that no other site can make a browser send.

        A program that keeps cookies, but knows nothing of players, neither gets a key nor gains by one.
        """
        said = self.request.headers.get(PLAYER_HEADER)
        return "" if said is None else await key_of(self.request, said)

    async def seated(self, table_id: str, asked: str) -> "_Caller":
        """With the key's token for that seat. For "any", that of its first seat, if it has one."""
        key, tables = await self.key(), self.features.tables
        seat = {str(number): number for number in range(1, 5)}.get(asked)
        token = working_token(tables, table_id, key, seat) if seat else None
        if token is None:
            held = await holding(tables, table_id, await self.features.players.find(key))
            stop = held.stop if self.request.method == "DELETE" else None
            token = held.tokens.get(seat) if seat else next(iter(held.tokens.values()), stop)
        if token is None and asked != "any":
            raise Refusal("bad_token", "the player's key does not hold that seat")
        return replace(self, authorization=token and f"Bearer {token}")

    @property
    def token(self) -> str:
        scheme, _, token = (self.authorization or "").partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise Refusal("no_token", "this needs a token, as 'Authorization: Bearer TOKEN'")
        return token.strip()

    def check_owner(self) -> None:
        """The owner's key works only from this computer, even if it has leaked."""
        if not (compare_digest(digest(self.token), self.site.owner or "") and self.client.at_this_computer):
            raise Refusal("bad_token", "that is not the key that this server gave when it started")

    async def mint(self) -> Mint:
        """The ids and tokens of what this request makes: the same again, if it is repeated with its key."""
        request = self.request
        key = request.headers.get("idempotency-key")
        if key is None:
            return Mint()
        if len(key) < SHORTEST_REQUEST_KEY:
            raise Refusal(
                "bad_request", f"an Idempotency-Key is {SHORTEST_REQUEST_KEY} or more random characters"
            )
        secret, body = (
            (await self.features.transactions.identity()).secret,
            sha256(await request.body()).digest(),
        )
        return Mint(secret, key, request.scope["path"], self.authorization or "", body)

    async def while_waiting(self, work: Coroutine[object, object, Result]) -> Result:
        """The work is cancelled if the caller hangs up."""

        async def hang_up() -> None:
            while (await self.request.receive())["type"] != "http.disconnect":
                pass

        working, listening = asyncio.create_task(work), asyncio.create_task(hang_up())
        try:
            await asyncio.wait([working, listening], return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                raise Refusal("bad_request", "the connection was closed before the answer")
            return working.result()
        finally:
            working.cancel()
            listening.cancel()

    async def view_of(self, table_id: str) -> tuple[Snapshot, int | None]:
        """The table as it is now, and the caller's seat. A spectator has no token."""
        live = await self.features.tables.open(table_id)
        if self.authorization is None:
            live.table.check_unsealed()
            return live.snapshot, None
        seat = live.table.seating.seat_of(self.token)
        live.see(seat)
        return live.snapshot, seat


async def caller_of(request: Request) -> _Caller:
    state = request.app.state
    authorization, seat = request.headers.get("authorization"), request.headers.get(SEAT_HEADER)
    caller = _Caller(state.features, state.site, client_of(request.scope), request, authorization)
    return await caller.seated(request.path_params.get("id", ""), seat) if seat else caller


Caller = Annotated[_Caller, Depends(caller_of)]
