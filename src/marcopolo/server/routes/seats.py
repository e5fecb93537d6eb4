"""The routes by which people come to tables, find them again, and leave."""

from itertools import zip_longest
from typing import Annotated, Literal, Self

from fastapi import Query, Response
from pydantic import Field, model_validator

from marcopolo.answers.seats import Created, Identified, Invited, Joined, Reissued, TableTokens
from marcopolo.answers.tables import SomeGames, Summary, TableView
from marcopolo.events import relinking, showing
from marcopolo.hosting import costs
from marcopolo.server.bodies import Body, Count, Name, Seat, SeatedBot, SeatKind, Tokens, TurnSeconds, Word
from marcopolo.server.caller import Caller
from marcopolo.server.player import CallingPlayer, KnownPlayer
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.tables.lobby import finding, handovers, making, rematches
from marcopolo.tables.table import Settings

router = new_router()


class NewTable(Body):
    seats: Annotated[list[SeatKind], Field(min_length=2, max_length=4)]
    names: Annotated[list[Name], Field(max_length=4)] = []
    characters: Word | Annotated[list[Word], Field(max_length=4)] = "random"
    fee: Literal["opponent", "bank"] = "opponent"
    goal_choice: bool = False
    random_incomes: bool = False
    hints: bool | None = None
    turn_seconds: TurnSeconds | None = None
    draw_order: bool = False
    record: str | None = None
    at: Count | None = None
    board: Word | None = None

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if len(self.names) > len(self.seats):
            raise ValueError("there are more names than seats")
        if self.at is not None and self.record is None:
            raise ValueError("'at' needs a 'record'")
        if self.board is not None and self.record is not None:
            raise ValueError("give either 'board' or 'record'")
        return self


class Join(Body):
    name: Name = ""
    seat: Seat | None = None


class Handover(Body):
    seat: Seat
    bot: SeatedBot | None
    wait: bool = True


class OtherSeat(Body):
    seat: Seat


class Rematch(Body):
    rotate: bool = True


class Claim(Body):
    tokens: Tokens = []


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


@router.post("/tables", status_code=201)
async def create(body: NewTable, caller: Caller, player: KnownPlayer) -> Answer[Created]:
    """Make a table. The game starts once no seat is open."""
    seats = list(zip_longest(body.seats, body.names, fillvalue=""))
    settings = Settings(**body.model_dump(include=set(Settings.model_fields)))
    wish = making.Wish(seats, settings, body.draw_order, body.record, body.at, body.board)
    return Answer(
        await making.make_table(caller.features.tables, caller.client, wish, player, await caller.mint()), 201
    )


@router.post("/tables/{id}/invitation")
async def invite(id: str, caller: Caller, player: KnownPlayer) -> Answer[Invited]:
    """Another invitation, for the host. A player's key gets the same one each time."""
    mint = player.mint if player else await caller.mint()
    invitation = await handovers.invite(caller.features.tables, caller.client, id, caller.token, mint)
    return Answer(Invited(invitation=invitation))


@router.post("/tables/{id}/join")
async def join(id: str, body: Join, caller: Caller, player: KnownPlayer) -> Answer[Joined]:
    """Take an open seat, with the invitation as the token."""
    tables, mint = caller.features.tables, await caller.mint()
    return Answer(
        await making.join(tables, caller.client, id, caller.token, body.name, body.seat, player, mint)
    )


@router.post("/tables/{id}/claim")
async def claim(id: str, body: Claim, caller: Caller, player: KnownPlayer) -> Answer[TableTokens]:
    """Those of the tokens that still work, and one for each other seat that the player's key holds."""
    return Answer(await finding.claim(caller.features.tables, id, player, body.tokens))


@router.post("/tables/{id}/handover")
async def hand_over(id: str, body: Handover, caller: Caller) -> Answer[TableView]:
    """Give a seat to a bot, or take one's own back."""
    token = caller.token
    snapshot = await handovers.hand_over(
        caller.features.tables, caller.client, id, token, body.seat, body.bot, wait=body.wait
    )
    return Answer(snapshot.view_for(token))


@router.post("/tables/{id}/free")
async def free(id: str, body: OtherSeat, caller: Caller) -> Answer[TableView]:
    """Before the start, open another's seat again."""
    snapshot = await handovers.free(caller.features.tables, caller.client, id, caller.token, body.seat)
    return Answer(snapshot.view_for(caller.token))


@router.post("/tables/{id}/reissue")
async def reissue(id: str, body: OtherSeat, caller: Caller) -> Answer[Reissued]:
    """A new link to the seat of somebody who is away. Its player keeps it until the link is opened."""
    link = await handovers.reissue(
        caller.features.tables, caller.client, id, caller.token, body.seat, await caller.mint()
    )
    return Answer(Reissued(link=link))


@router.post("/tables/{id}/rejoin")
async def rejoin(id: str, caller: Caller, player: KnownPlayer) -> Answer[Joined]:
    """Take a seat, with its new link as the token. Everybody is told."""
    features, mint = caller.features, await caller.mint()
    if joined := player and await relinking.open_at_table(
        features.events, features.tables, id, caller.token, player
    ):
        return Answer(joined)
    return Answer(
        await handovers.open_link(caller.features.tables, caller.client, id, caller.token, player, mint)
    )


@router.post("/tables/{id}/rematch")
async def rematch(id: str, caller: Caller, body: Rematch | None = None) -> Answer[Identified]:
    """The same people, tokens and options, with a new deal."""
    rotate = body is None or body.rotate
    return Answer(
        Identified(
            id=await rematches.rematch(caller.features.tables, caller.client, id, caller.token, rotate=rotate)
        )
    )


@router.delete("/tables/{id}", status_code=204)
async def leave(id: str, caller: Caller) -> Response:
    """Give up a seat for good. The last person to do so deletes the table, as does its stop token."""
    await handovers.leave(caller.features.tables, caller.client, id, caller.token)
    return Response(status_code=204)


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
