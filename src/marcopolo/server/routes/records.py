"""The routes that show a game with all its secrets: its record, the viewer and the review."""

from typing import Annotated

from fastapi import Query
from fastapi.responses import PlainTextResponse

from marcopolo import Game
from marcopolo.analyses.replays import replay
from marcopolo.analyses.uploads import stored_record
from marcopolo.answers.coach import ReviewProgress
from marcopolo.answers.tables import Replay
from marcopolo.hosting import costs
from marcopolo.hosting.refusal import Refusal
from marcopolo.server.caller import Caller
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.tables.table import Table

router = new_router()

Known = Annotated[int, Query(ge=0, description="How many of the judged turns to leave out.")]


@router.get("/tables/{id}/record", response_class=PlainTextResponse)
async def record(id: str, caller: Caller) -> PlainTextResponse:
    """The record, as text."""
    return PlainTextResponse((await _open_to_study(id, caller)).record())


@router.get("/tables/{id}/replay")
async def table_replay(id: str, caller: Caller) -> Answer[Replay]:
    """Every step, with its position."""
    table = await _open_to_study(id, caller)
    return await _replay(table.record(), table, caller)


@router.post("/tables/{id}/review")
async def table_review(id: str, caller: Caller, known: Known = 0) -> Answer[ReviewProgress]:
    """Start the coach's review, and say how far it is. Ask again until it is there."""
    table = await _open_to_study(id, caller)
    return Answer(await caller.features.reviews.progress(table.record(), caller.client, known))


@router.get("/records/{id}/replay")
async def record_replay(id: str, caller: Caller) -> Answer[Replay]:
    """As for a table."""
    return await _replay(await stored_record(caller.features.transactions, id), None, caller)


@router.post("/records/{id}/review")
async def record_review(id: str, caller: Caller, known: Known = 0) -> Answer[ReviewProgress]:
    """As for a table."""
    text = await stored_record(caller.features.transactions, id)
    return Answer(await caller.features.reviews.progress(text, caller.client, known))


async def _open_to_study(table_id: str, caller: Caller) -> Table:
    snapshot, seat = await caller.view_of(table_id)
    snapshot.table.check_unsealed()
    if not snapshot.table.can_study(seat):
        raise Refusal("game_running", "this shows the game's secrets, so it must wait until the game is over")
    if seat and not snapshot.table.game.is_over:
        await caller.features.tables.store.note_aid(table_id, seat, "study")
    return snapshot.table


async def _replay(record: str, table: Table | None, caller: Caller) -> Answer[Replay]:
    game = Game.from_record(record, auto_roll=False)  # a table's own game may be longer than any upload
    caller.client.pay(costs.OPENED_MOVE, len(game.history()))
    return Answer(await replay(game, table))
