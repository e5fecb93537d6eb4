"""The routes by which people come to tables, find them again, and leave."""

from itertools import zip_longest
from secrets import compare_digest

from fastapi import APIRouter, Response

from marcopolo.server import bodies
from marcopolo.server.answers import Answer
from marcopolo.server.asking import Asker
from marcopolo.tables import reception
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.table import Settings
from marcopolo.tables.tokens import digest

router = APIRouter(prefix="/api")


@router.post("/tables", status_code=201)
async def create(body: bodies.NewTable, asker: Asker) -> Answer:
    """Make a table. The game starts once no seat is open."""
    seats = list(zip_longest(body.seats, body.names, fillvalue=""))
    settings = Settings(**body.model_dump(include=set(Settings.model_fields)))
    return Answer(
        await reception.open_table(asker.club, asker.client, seats, settings, body.record, body.at), 201
    )


@router.post("/tables/{id}/invitation")
async def invite(id: str, asker: Asker) -> Answer:
    """Another invitation, for the host."""
    return Answer({"invitation": await reception.invite(asker.club, asker.client, id, asker.token)})


@router.post("/tables/{id}/join")
async def join(id: str, body: bodies.Join, asker: Asker) -> Answer:
    """Take an open seat, with the invitation as the token."""
    return Answer(await reception.join(asker.club, asker.client, id, asker.token, body.name, body.seat))


@router.post("/tables/{id}/handover")
async def hand_over(id: str, body: bodies.Handover, asker: Asker) -> Answer:
    """Give a seat to a bot, or take one's own back."""
    return Answer(await reception.hand_over(asker.club, asker.client, id, asker.token, body.seat, body.bot))


@router.post("/tables/{id}/rematch")
async def rematch(id: str, asker: Asker) -> Answer:
    """The same people, tokens and options, with a new deal."""
    return Answer({"id": await reception.rematch(asker.club, asker.client, id, asker.token)})


@router.delete("/tables/{id}", status_code=204)
async def leave(id: str, asker: Asker) -> Response:
    """Give up a seat for good. The last person to do so deletes the table."""
    await reception.leave(asker.club, asker.client, id, asker.token)
    return Response(status_code=204)


@router.post("/summaries")
async def summaries(body: bodies.Wallet, asker: Asker) -> Answer:
    """How the tables stand for which tokens are shown."""
    asker.club.requests.spend(asker.client, len(body.tables) // 10)
    return Answer(await reception.summaries(asker.club, {held.id: held.tokens for held in body.tables}))


@router.post("/recovery")
async def recover(body: bodies.Recovery, asker: Asker) -> Answer:
    """New tokens for the seats taken from the server's own computer, with the owner's key as the token."""
    if not compare_digest(digest(asker.token), asker.site.owner or "") or not asker.client.at_this_computer:
        raise Refusal("bad_token", "that is not the key that this server gave when it started")
    return Answer(await reception.recover(asker.club, asker.client, set(body.known)))
