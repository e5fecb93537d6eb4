"""The routes by which people come to tables, hand their seats over, and leave."""

from itertools import zip_longest
from typing import Annotated, Self

from fastapi import Response
from pydantic import Field, model_validator

from marcopolo.answers.seats import Created, Identified, Invited, Joined, Reissued, TableTokens
from marcopolo.answers.tables import TableView
from marcopolo.events import relinking
from marcopolo.server.bodies import (
    Body,
    Count,
    Name,
    Seat,
    SeatedBot,
    SeatKind,
    TableRules,
    Tokens,
    Word,
)
from marcopolo.server.caller import Caller
from marcopolo.server.player import KnownPlayer
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.tables.lobby import finding, handovers, making, rematches
from marcopolo.tables.table import Settings

router = new_router()


class NewTable(TableRules):
    seats: Annotated[list[SeatKind], Field(min_length=2, max_length=4)]
    names: Annotated[list[Name], Field(max_length=4)] = []
    characters: Word | Annotated[list[Word], Field(max_length=4)] = "random"
    hints: bool | None = None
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


@router.post("/tables", status_code=201)
async def create(body: NewTable, caller: Caller, player: KnownPlayer) -> Answer[Created]:
    """Make a table. The game starts once no seat is open."""
    seats = list(zip_longest(body.seats, body.names, fillvalue=""))
    settings = Settings(**body.model_dump(include=set(Settings.model_fields)))
    wish = making.Wish(seats, settings, body.draw_order, body.record, body.at, body.board)
    made = await making.make_table(caller.features.tables, caller.client, wish, player, await caller.mint())
    return Answer(made, 201)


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
    joined = await making.join(tables, caller.client, id, caller.token, body.name, body.seat, player, mint)
    return Answer(joined)


@router.post("/tables/{id}/claim")
async def claim(id: str, body: Claim, caller: Caller, player: KnownPlayer) -> Answer[TableTokens]:
    """Those of the tokens that still work, and one for each other seat that the player's key holds."""
    return Answer(await finding.claim(caller.features.tables, id, player, body.tokens))


@router.post("/tables/{id}/handover")
async def hand_over(id: str, body: Handover, caller: Caller) -> Answer[TableView]:
    """Give a seat to a bot, or take one's own back."""
    tables, token = caller.features.tables, caller.token
    snapshot = await handovers.hand_over(
        tables, caller.client, id, token, body.seat, body.bot, wait=body.wait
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
    tables, token = caller.features.tables, caller.token
    link = await handovers.reissue(tables, caller.client, id, token, body.seat, await caller.mint())
    return Answer(Reissued(link=link))


@router.post("/tables/{id}/rejoin")
async def rejoin(id: str, caller: Caller, player: KnownPlayer) -> Answer[Joined]:
    """Take a seat, with its new link as the token. Everybody is told."""
    events, tables, mint = caller.features.events, caller.features.tables, await caller.mint()
    joined = await relinking.open_at_table(events, tables, id, caller.token, player) if player else None
    return Answer(joined or await handovers.open_link(tables, caller.client, id, caller.token, player, mint))


@router.post("/tables/{id}/rematch")
async def rematch(id: str, caller: Caller, body: Rematch | None = None) -> Answer[Identified]:
    """The same people, tokens and options, with a new deal."""
    rotate = body is None or body.rotate
    new_id = await rematches.rematch(caller.features.tables, caller.client, id, caller.token, rotate=rotate)
    return Answer(Identified(id=new_id))


@router.delete("/tables/{id}", status_code=204)
async def leave(id: str, caller: Caller) -> Response:
    """Give up a seat for good. The last person to do so deletes the table, as does its stop token."""
    await handovers.leave(caller.features.tables, caller.client, id, caller.token)
    return Response(status_code=204)
