"""The routes that show a game with all its secrets: its record, the viewer and the review."""

from typing import Annotated

from fastapi import Query, Request
from fastapi.responses import PlainTextResponse

from marcopolo import Game
from marcopolo.answers.coach import ReviewProgress
from marcopolo.answers.seats import Identified
from marcopolo.answers.tables import Replay
from marcopolo.server.caller import Caller
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.tables.lifecycle import read_upload
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.seats.seating import Seating
from marcopolo.tables.storage.aids import note_aid
from marcopolo.tables.storage.records import add_record, stored_record
from marcopolo.tables.studies.replays import replay
from marcopolo.tables.table import Table

router = new_router()

Known = Annotated[int, Query(ge=0, description="How many of the judged turns to leave out.")]

FILE = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}}


@router.get("/tables/{id}/record", response_class=PlainTextResponse)
async def record(id: str, caller: Caller) -> PlainTextResponse:
    """The record, as text."""
    return PlainTextResponse((await _open_to_study(id, caller)).record())


@router.get("/tables/{id}/replay")
async def table_replay(id: str, caller: Caller) -> Answer[Replay]:
    """Every step, with its position."""
    table = await _open_to_study(id, caller)
    return await _replay(table.record(), table.seating, caller)


@router.post("/tables/{id}/review")
async def table_review(id: str, caller: Caller, known: Known = 0) -> Answer[ReviewProgress]:
    """Start the coach's review, and say how far it is. Ask again until it is there."""
    return Answer(
        await caller.service.coaching.review(
            (await _open_to_study(id, caller)).record(), caller.client, known
        )
    )


@router.post("/records", status_code=201, openapi_extra=FILE)
async def upload(request: Request, caller: Caller) -> Answer[Identified]:
    """Keep a record, sent as the bytes of its file, to study it."""
    game = await read_upload(caller.service, caller.client, await request.body())
    caller.service.new_tables.take(caller.client)
    return Answer(Identified(id=await add_record(caller.service.store, game.record())), 201)


@router.get("/records/{id}/replay")
async def record_replay(id: str, caller: Caller) -> Answer[Replay]:
    """As for a table."""
    return await _replay(await stored_record(caller.service.store, id), None, caller)


@router.post("/records/{id}/review")
async def record_review(id: str, caller: Caller, known: Known = 0) -> Answer[ReviewProgress]:
    """As for a table."""
    return Answer(
        await caller.service.coaching.review(
            await stored_record(caller.service.store, id), caller.client, known
        )
    )


async def _open_to_study(table_id: str, caller: Caller) -> Table:
    snapshot, seat = await caller.view_of(table_id)
    snapshot.table.check_unsealed()
    if not snapshot.table.can_study(seat):
        raise Refusal("game_running", "this shows the game's secrets, so it must wait until the game is over")
    if seat and not snapshot.table.game.is_over:
        await note_aid(caller.service.store, table_id, seat, "study")
    return snapshot.table


async def _replay(record: str, seating: Seating | None, caller: Caller) -> Answer[Replay]:
    game = Game.from_record(record, auto_roll=False)  # a table's own game may be longer than any upload
    # Paid for beforehand, or a client could ask for hundreds at once.
    caller.service.requests.check(caller.client)
    caller.service.requests.spend(caller.client, len(game.history()) // 2)
    return Answer(await replay(game, seating))
