"""The routes of a person who practises against bots: the tutor, and taking back a turn."""

from typing import Annotated

from pydantic import Field

from marcopolo.answers.coach import Tutored
from marcopolo.answers.tables import TableView
from marcopolo.hosting.refusal import Refusal
from marcopolo.server.bodies import Body, Count
from marcopolo.server.caller import Caller
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.server.routes.play import Question
from marcopolo.tables.table import Table
from marcopolo.tables.take_backs import taken_back

router = new_router("/api/tables/{id}")


class TakeBack(Body):
    version: int
    moves: Count | None = None


class TutorQuestion(Question):
    above: Annotated[int, Field(ge=3, le=100)] = 3  # points: a hint may show a turn that loses up to 3


@router.post("/take-back")
async def take_back(id: str, body: TakeBack, caller: Caller) -> Answer[TableView]:
    """Go back to the start of one's latest turn, or to its decision after so many `moves`."""
    token = caller.token

    def taking_back(table: Table) -> Table:
        return taken_back(table, table.seating.seat_of(token), body.version, body.moves)

    return Answer(
        (await caller.features.tables.change(id, caller.client, token, taking_back)).view_for(token)
    )


@router.post("/tutor")
async def tutor(id: str, body: TutorQuestion, caller: Caller) -> Answer[Tutored]:
    """Whether ending the turn now would be a mistake. Asked earlier in the turn, the tutor thinks ahead."""
    token, tables = caller.token, caller.features.tables
    table = (await tables.cache.open(id)).table
    seat = table.decider(token, body.version)
    if not table.is_against_bots:
        raise Refusal("not_allowed", "the tutor is for a person who plays against bots alone")
    if not table.settings.allow_hints(table.seating):
        raise Refusal("hints_off", "this table was made without hints")
    remark = await caller.features.tutoring.remark(table, seat, caller.client, body.above)
    if remark:
        await tables.store.note_aid(id, seat, "tutor")
    return Answer(Tutored(remark=remark))
