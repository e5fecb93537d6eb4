"""Who sent a request, and to which server: the one dependency of every route."""

import asyncio
from collections.abc import Coroutine
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated

from fastapi import Depends, Request

from marcopolo.hosting.clients import Client
from marcopolo.hosting.refusal import Refusal
from marcopolo.hosting.tokens import Mint
from marcopolo.jobs.runner import Result
from marcopolo.server.features import Features
from marcopolo.server.middleware import client_of
from marcopolo.server.site import Site
from marcopolo.tables.snapshot import Snapshot

# Whoever guesses a request's key can repeat it, and get its tokens.
SHORTEST_REQUEST_KEY = 16


@dataclass(frozen=True)
class _Caller:
    features: Features
    site: Site
    client: Client
    request: Request

    @property
    def authorization(self) -> str | None:
        return self.request.headers.get("authorization")

    @property
    def token(self) -> str:
        scheme, _, token = (self.authorization or "").partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise Refusal("no_token", "this needs a token, as 'Authorization: Bearer TOKEN'")
        return token.strip()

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


async def _caller(request: Request) -> _Caller:
    state = request.app.state
    return _Caller(state.features, state.site, client_of(request.scope), request)


Caller = Annotated[_Caller, Depends(_caller)]
