"""The routes of table talk and private notes."""

from typing import Annotated

from fastapi import Query, Response
from pydantic import Field

from marcopolo.answers.talk import OwnNotes, TalkMessage
from marcopolo.hosting import costs
from marcopolo.hosting.clients import Keyholder
from marcopolo.server.bodies import Body
from marcopolo.server.caller import Caller
from marcopolo.server.player import CallingPlayer
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.talk import messages, notes

router = new_router("/api/tables/{id}")

Text = Annotated[str, Field(max_length=50_000)]  # the feature has the real limits, and says what they are


class NewMessage(Body):
    text: Text


class ChangedNotes(Body):
    before: Text
    text: Text


@router.get("/talk")
async def talk(
    id: str, caller: Caller, after: Annotated[int, Query(ge=0, lt=2**31)] = 0
) -> Answer[list[TalkMessage]]:
    """For the table's players: its messages, but for the first so many."""
    await _seat(id, caller)
    said = await messages.said_after(caller.features.transactions, id, after)
    caller.client.pay(costs.LOGGED_MOVE, len(said))
    return Answer(said)


@router.post("/talk", status_code=204)
async def say(id: str, body: NewMessage, caller: Caller) -> Response:
    """Write to the other players."""
    message_id = (await caller.mint()).id("message")
    await messages.say(caller.features.tables, caller.client, id, caller.token, message_id, body.text)
    return Response(status_code=204)


@router.get("/notes")
async def own_notes(id: str, caller: Caller, player: CallingPlayer) -> Answer[OwnNotes]:
    """What the player has noted at this seat."""
    book = await _notebook(id, caller, player)
    return Answer(OwnNotes(text=await notes.read(caller.features.transactions, book)))


@router.put("/notes")
async def change_notes(
    id: str, body: ChangedNotes, caller: Caller, player: CallingPlayer
) -> Answer[OwnNotes]:
    """Replace them, if they still read `before`."""
    book = await _notebook(id, caller, player)
    text = await notes.write(caller.features.transactions, caller.client, book, body.before, body.text)
    return Answer(OwnNotes(text=text))


async def _seat(table_id: str, caller: Caller) -> int:
    return (await caller.features.tables.open(table_id)).table.seating.seat_of(caller.token)


async def _notebook(table_id: str, caller: Caller, player: Keyholder) -> notes.Notebook:
    return notes.Notebook(table_id, player.id, await _seat(table_id, caller))
