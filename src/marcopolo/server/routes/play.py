"""The routes of a game under way."""

from typing import Annotated, Literal, Self

from fastapi import Query
from pydantic import Field, model_validator

from marcopolo import View, story
from marcopolo.answers.coach import Hint
from marcopolo.answers.previews import Preview
from marcopolo.answers.tables import TableView, Update
from marcopolo.hosting import costs
from marcopolo.hosting.refusal import Refusal, refusing_faults
from marcopolo.server.bodies import Body, Moves, Word
from marcopolo.server.caller import Caller
from marcopolo.server.player import known_player
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.tables.table import Table

router = new_router("/api/tables/{id}")


class NewMoves(Body):
    version: int
    move: Word | None = None
    moves: Moves = Field(default_factory=list)
    forced: bool = False

    @model_validator(mode="after")
    def _has_moves(self) -> Self:
        if (self.move is None) == (not self.moves):
            raise ValueError("give either 'move' or 'moves'")
        return self


class UndoRequest(Body):
    version: int
    to: Literal["choice", "turn"] = "choice"


class Question(Body):
    version: int | None = None


class HintRequest(Question):
    plans: bool = False


class PreviewRequest(Question):
    moves: Moves


@router.post("/moves")
async def play(id: str, body: NewMoves, caller: Caller) -> Answer[TableView]:
    """Make a move, or several, whole or not at all."""
    token, moves = caller.token, body.moves if body.move is None else [body.move]
    sitters = (await caller.features.tables.cache.get(id)).table.seating.sitters
    player = await known_player(caller) if any(len(sitter.players) > 1 for sitter in sitters) else None

    def playing(table: Table) -> Table:
        seat = table.decider(token, body.version)
        return table.played_by(seat, player.id if player else None, moves, with_forced=body.forced)

    snapshot = await caller.features.tables.change(id, caller.client, token, playing)
    return Answer(snapshot.view_for(token))


@router.get("")
async def view(id: str, caller: Caller) -> Answer[TableView]:
    """The table as the token's seat sees it, or a spectator."""
    snapshot, seat = await caller.view_of(id)
    return Answer(snapshot.view(seat))


@router.get("/steps")
async def steps(id: str, caller: Caller, since: Annotated[int | None, Query(ge=0)] = None) -> Answer[Update]:
    """What has happened since a version, or the whole log."""
    snapshot, seat = await caller.view_of(id)
    caller.client.pay(costs.LOGGED_MOVE, snapshot.table.moves_since(since))
    return Answer(await snapshot.update(seat, since))


@router.post("/undo")
async def undo(id: str, body: UndoRequest, caller: Caller) -> Answer[TableView]:
    """Take back one's last choice, or all that can be of the turn."""
    token = caller.token

    def undoing(table: Table) -> Table:
        table.decider(token, body.version)
        return table.undone(body.to)

    snapshot = await caller.features.tables.change(id, caller.client, token, undoing)
    return Answer(snapshot.view_for(token))


@router.post("/preview")
async def preview(id: str, body: PreviewRequest, caller: Caller) -> Answer[Preview]:
    """What these moves would do."""
    _, view = await _decision(id, body, caller)
    caller.client.pay(costs.PREVIEWED_MOVE, len(body.moves))
    with refusing_faults():
        return Answer(story.preview(view, body.moves))


@router.post("/hint")
async def hint(id: str, body: HintRequest, caller: Caller) -> Answer[Hint]:
    """The best few ways to go on with the turn. With `plans`: the same, with plans and reasons."""
    table, view = await _decision(id, body, caller)
    if not table.settings.allow_hints(table.seating):
        raise Refusal("hints_off", "this table was made without hints")
    advice = await caller.while_waiting(
        caller.features.advice.hint(view, caller.client, with_plans=body.plans)
    )
    await caller.features.tables.store.note_aid(id, table.seating.seat_of(caller.token), "hint")
    return Answer(advice)


async def _decision(table_id: str, body: Question, caller: Caller) -> tuple[Table, View]:
    token = caller.token
    table = (await caller.features.tables.cache.open(table_id)).table
    return table, table.game.view(table.decider(token, body.version))
