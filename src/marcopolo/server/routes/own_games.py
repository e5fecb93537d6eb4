"""The routes by which people find their games again."""

from typing import Annotated

from fastapi import Query, Response
from pydantic import Field

from marcopolo.answers.seats import TableTokens
from marcopolo.answers.tables import SomeGames, Summary
from marcopolo.events import showing
from marcopolo.hosting import costs
from marcopolo.server.bodies import Body, Tokens, Word
from marcopolo.server.caller import Caller
from marcopolo.server.player import CallingPlayer, KnownPlayer
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.tables.lobby import finding

router = new_router()


class WalletEntry(Body):
    id: Word
    tokens: Tokens


class Wallet(Body):
    tables: Annotated[list[WalletEntry], Field(max_length=200)]

    def counted(self, caller: Caller) -> finding.Wallet:
        caller.client.pay(costs.LISTED_TABLE, len(self.tables))
        return {held.id: held.tokens for held in self.tables}


class Recovery(Body):
    known: list[Word] = []


@router.get("/player/games")
async def own_games(
    caller: Caller,
    player: KnownPlayer,
    over: bool = False,
    count: Annotated[int, Query(ge=1, le=10_000)] = 12,
) -> Answer[SomeGames]:
    """So many of the player's running games, or of their finished ones."""
    found = await finding.some_games(caller.features.tables, player, count, over=over)
    caller.client.pay(costs.LISTED_TABLE, len(found["games"]))
    await showing.name_events(caller.features.events, found["games"])
    return Answer(found)


@router.post("/player/tables")
async def own_tables(body: Wallet, caller: Caller, player: KnownPlayer) -> Answer[list[Summary]]:
    """The player's tables, latest first. Those of the tokens, and their rematches, are added to them."""
    found = await finding.all_tables(caller.features.tables, player, body.counted(caller))
    caller.client.pay(costs.LISTED_TABLE, len(found))
    return Answer(found)


@router.post("/player/wallet", status_code=204)
async def take_over(body: Wallet, caller: Caller, player: CallingPlayer) -> Response:
    """Give the player's key all that the tokens hold which an earlier release left in a browser."""
    await finding.take_over(caller.features.tables, player, body.counted(caller))
    return Response(status_code=204)


@router.post("/recovery")
async def recover(body: Recovery, caller: Caller, player: KnownPlayer) -> Answer[list[TableTokens]]:
    """New tokens for the seats taken from the server's own computer, with the owner's key as the token."""
    caller.check_owner()
    return Answer(await finding.recover(caller.features.tables, set(body.known), player, await caller.mint()))
