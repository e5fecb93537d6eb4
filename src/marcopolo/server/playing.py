"""The routes of a game under way."""

from typing import Annotated

from fastapi import APIRouter, Query

from marcopolo import IllegalMove, View, story
from marcopolo.server import bodies
from marcopolo.server.answers import Answer
from marcopolo.server.asking import Asker
from marcopolo.tables.refusal import Refusal
from marcopolo.tables.table import Table

router = APIRouter(prefix="/api/tables/{id}")


@router.post("/moves")
async def play(id: str, body: bodies.Play, asker: Asker) -> Answer:
    """Make a move, or several, whole or not at all."""
    token, moves = asker.token, body.moves if body.move is None else [body.move]

    def playing(table: Table) -> Table:
        table.decider(token, body.version)
        return table.played(moves, with_forced=body.forced)

    scene = await asker.club.change(id, asker.client, token, playing)
    return Answer(scene.view_for(token))


@router.get("")
async def view(id: str, asker: Asker) -> Answer:
    """The table as the token's seat sees it, or a spectator."""
    scene, seat = await asker.look(id)
    return Answer(scene.view(seat))


@router.get("/steps")
async def steps(id: str, asker: Asker, since: Annotated[int | None, Query(ge=0)] = None) -> Answer:
    """What has happened since a version, or the whole log."""
    scene, seat = await asker.look(id)
    asker.club.charge_for_steps(asker.client, scene.table, since)
    return Answer(await scene.update(seat, since))


@router.post("/undo")
async def undo(id: str, body: bodies.Undo, asker: Asker) -> Answer:
    """Take back one's last choice, or all that can be of the turn."""
    token = asker.token

    def undoing(table: Table) -> Table:
        table.decider(token, body.version)
        return table.undone(body.to)

    scene = await asker.club.change(id, asker.client, token, undoing)
    return Answer(scene.view_for(token))


@router.post("/preview")
async def preview(id: str, body: bodies.Preview, asker: Asker) -> Answer:
    """What these moves would do."""
    _, view = await _decision(id, body, asker)
    asker.club.requests.spend(asker.client, len(body.moves) // 4)
    try:
        return Answer(story.preview(view, body.moves))
    except IllegalMove as error:
        raise Refusal("illegal_move", str(error)) from None


@router.post("/hint")
async def hint(id: str, body: bodies.Question, asker: Asker) -> Answer:
    """The best few ways to go on with the turn."""
    table, view = await _decision(id, body, asker)
    if not table.settings.allow_hints(table.seating):
        raise Refusal("hints_off", "this table was made without hints")
    return Answer(await asker.club.coaching.hint(view, asker.client))


async def _decision(table_id: str, body: bodies.Question, asker: Asker) -> tuple[Table, View]:
    token = asker.token
    table = (await asker.club.hall.open(table_id)).table
    return table, table.game.view(table.decider(token, body.version))
