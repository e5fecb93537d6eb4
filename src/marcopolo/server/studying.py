"""The routes that show a game with all its secrets: its record, the viewer and the review."""

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse

from marcopolo.server.answers import Answer
from marcopolo.server.asking import Asker
from marcopolo.tables.dealing import read_game
from marcopolo.tables.reception import read_upload
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.scene import replay
from marcopolo.tables.seating import Seating
from marcopolo.tables.table import Table

router = APIRouter(prefix="/api")

_FILE = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}}


@router.get("/tables/{id}/record")
async def record(id: str, asker: Asker) -> PlainTextResponse:
    """The record, as text."""
    return PlainTextResponse((await _open_to_study(id, asker)).record())


@router.get("/tables/{id}/replay")
async def table_replay(id: str, asker: Asker) -> Answer:
    """Every step, with its position."""
    table = await _open_to_study(id, asker)
    return await _replay(table.record(), table.seating, asker)


@router.post("/tables/{id}/review")
async def table_review(id: str, asker: Asker) -> Answer:
    """Start the coach's review, and say how far it is. Ask again until it is there."""
    return Answer(await asker.club.coaching.review((await _open_to_study(id, asker)).record(), asker.client))


@router.post("/records", status_code=201, openapi_extra=_FILE)
async def upload(request: Request, asker: Asker) -> Answer:
    """Keep a record, sent as the bytes of its file, to study it."""
    game = await read_upload(asker.club, asker.client, await request.body())
    asker.club.new_tables.take(asker.client)
    return Answer({"id": await asker.club.store.add_record(game.record())}, 201)


@router.get("/records/{id}/replay")
async def record_replay(id: str, asker: Asker) -> Answer:
    """As for a table."""
    return await _replay(await asker.club.store.record(id), None, asker)


@router.post("/records/{id}/review")
async def record_review(id: str, asker: Asker) -> Answer:
    """As for a table."""
    return Answer(await asker.club.coaching.review(await asker.club.store.record(id), asker.client))


async def _open_to_study(table_id: str, asker: Asker) -> Table:
    scene, seat = await asker.look(table_id)
    if not scene.table.can_study(seat):
        raise Refusal("game_running", "this shows the game's secrets, so it must wait until the game is over")
    return scene.table


async def _replay(record: str, seating: Seating | None, asker: Asker) -> Answer:
    game = read_game(record)
    # Paid for beforehand, or a client could ask for hundreds at once.
    asker.club.requests.check(asker.client)
    asker.club.requests.spend(asker.client, len(game.history()) // 2)
    return Answer(await replay(game, seating))
