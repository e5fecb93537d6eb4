"""Who asks, and of which club: the one dependency of every route."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from marcopolo.server.gate import client_of
from marcopolo.server.site import Site
from marcopolo.tables.club import Club
from marcopolo.tables.limits import Client
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.scene import Scene


@dataclass(frozen=True)
class _Asker:
    club: Club
    site: Site
    client: Client
    authorization: str | None

    @property
    def token(self) -> str:
        scheme, _, token = (self.authorization or "").partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise Refusal("no_token", "this needs a token, as 'Authorization: Bearer TOKEN'")
        return token.strip()

    async def look(self, table_id: str) -> tuple[Scene, int | None]:
        """The table as it is now, and the asker's seat. A spectator has no token."""
        room = await self.club.hall.open(table_id)
        if self.authorization is None:
            return room.scene, None
        seat = room.table.seating.seat_of(self.token)
        room.see(seat)
        return room.scene, seat


async def _asker(request: Request) -> _Asker:
    state = request.app.state
    return _Asker(state.club, state.site, client_of(request.scope), request.headers.get("authorization"))


Asker = Annotated[_Asker, Depends(_asker)]
