"""The routes by which people come to tables, find them again, and leave."""

from itertools import zip_longest
from secrets import compare_digest
from typing import Annotated, Literal, Self

from fastapi import Response
from pydantic import Field, model_validator

from marcopolo.answers.seats import Created, Identified, Invited, Joined, TableTokens
from marcopolo.answers.tables import Summary, TableView
from marcopolo.server.bodies import Body, Bot, Count, Name, Seat, SeatKind, Tokens, Word
from marcopolo.server.caller import Caller
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.tables import finding, lifecycle
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.table import Settings
from marcopolo.tables.tokens import digest

router = new_router()


class NewTable(Body):
    seats: Annotated[list[SeatKind], Field(min_length=2, max_length=4)]
    names: Annotated[list[Name], Field(max_length=4)] = []
    characters: Word | Annotated[list[Word], Field(max_length=4)] = "random"
    fee: Literal["opponent", "bank"] = "opponent"
    goal_choice: bool = False
    random_incomes: bool = False
    hints: bool | None = None
    record: str | None = None
    at: Count | None = None

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if len(self.names) > len(self.seats):
            raise ValueError("there are more names than seats")
        if self.at is not None and self.record is None:
            raise ValueError("'at' needs a 'record'")
        return self


class Join(Body):
    name: Name = ""
    seat: Seat | None = None


class Handover(Body):
    seat: Seat
    bot: Bot | None


class Held(Body):
    id: Word
    tokens: Tokens


class Wallet(Body):
    tables: Annotated[list[Held], Field(max_length=200)]


class Recovery(Body):
    known: list[Word] = []


@router.post("/tables", status_code=201)
async def create(body: NewTable, caller: Caller) -> Answer[Created]:
    """Make a table. The game starts once no seat is open."""
    seats = list(zip_longest(body.seats, body.names, fillvalue=""))
    settings = Settings(**body.model_dump(include=set(Settings.model_fields)))
    return Answer(
        await lifecycle.open_table(caller.service, caller.client, seats, settings, body.record, body.at), 201
    )


@router.post("/tables/{id}/invitation")
async def invite(id: str, caller: Caller) -> Answer[Invited]:
    """Another invitation, for the host."""
    return Answer(Invited(invitation=await lifecycle.invite(caller.service, caller.client, id, caller.token)))


@router.post("/tables/{id}/join")
async def join(id: str, body: Join, caller: Caller) -> Answer[Joined]:
    """Take an open seat, with the invitation as the token."""
    return Answer(await lifecycle.join(caller.service, caller.client, id, caller.token, body.name, body.seat))


@router.post("/tables/{id}/handover")
async def hand_over(id: str, body: Handover, caller: Caller) -> Answer[TableView]:
    """Give a seat to a bot, or take one's own back."""
    return Answer(
        await lifecycle.hand_over(caller.service, caller.client, id, caller.token, body.seat, body.bot)
    )


@router.post("/tables/{id}/rematch")
async def rematch(id: str, caller: Caller) -> Answer[Identified]:
    """The same people, tokens and options, with a new deal."""
    return Answer(Identified(id=await lifecycle.rematch(caller.service, caller.client, id, caller.token)))


@router.delete("/tables/{id}", status_code=204)
async def leave(id: str, caller: Caller) -> Response:
    """Give up a seat for good. The last person to do so deletes the table."""
    await lifecycle.leave(caller.service, caller.client, id, caller.token)
    return Response(status_code=204)


@router.post("/summaries")
async def summaries(body: Wallet, caller: Caller) -> Answer[list[Summary]]:
    """How the tables stand for which tokens are shown."""
    caller.service.requests.spend(caller.client, len(body.tables) // 10)
    return Answer(await finding.summaries(caller.service, {held.id: held.tokens for held in body.tables}))


@router.post("/recovery")
async def recover(body: Recovery, caller: Caller) -> Answer[list[TableTokens]]:
    """New tokens for the seats taken from the server's own computer, with the owner's key as the token."""
    if (
        not compare_digest(digest(caller.token), caller.site.owner or "")
        or not caller.client.at_this_computer
    ):
        raise Refusal("bad_token", "that is not the key that this server gave when it started")
    return Answer(await finding.recover(caller.service, caller.client, set(body.known)))
