"""The route by which a choice is answered before its turn."""

from marcopolo import Move
from marcopolo.answers.tables import TableView
from marcopolo.hosting.refusal import refusing_faults
from marcopolo.server.bodies import Body, Moves
from marcopolo.server.caller import Caller
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.tables.table import Table

router = new_router("/api/tables/{id}")


class EarlyAnswers(Body):
    moves: Moves


@router.post("/early")
async def answer_early(id: str, body: EarlyAnswers, caller: Caller) -> Answer[TableView]:
    """Replace one's answers to the choices that are still to come in this phase."""
    token = caller.token
    with refusing_faults():
        answers = tuple(str(Move.parse(text)) for text in body.moves)

    def answering(table: Table) -> Table:
        return table.answered_early(table.seating.seat_of(token), answers)

    return Answer((await caller.features.tables.change(id, caller.client, token, answering)).view_for(token))
