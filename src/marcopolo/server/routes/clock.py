"""The routes of a table's clock."""

from marcopolo.answers.tables import TableView, Times
from marcopolo.server.bodies import Body, Seat
from marcopolo.server.caller import Caller
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.tables import timing
from marcopolo.tables.table import Table

router = new_router("/api/tables/{id}")


class Overdue(Body):
    seat: Seat


@router.get("/clock")
async def clock(id: str, caller: Caller) -> Answer[Times]:
    """The time that each player has used, and what is left of this turn's."""
    cache = caller.features.tables.cache
    live = await cache.open(id)
    return Answer(timing.times(live.table, await cache.uptime.now()))


@router.post("/overdue")
async def overdue(id: str, body: Overdue, caller: Caller) -> Answer[TableView]:
    """Have a bot play the one turn of another player whose time is up."""
    token, tables = caller.token, caller.features.tables
    caller.client.check_thinking()
    now = await tables.cache.uptime.now()

    def hurrying(table: Table) -> Table:
        return timing.hurried(table, body.seat, table.seating.seat_of(token), now)

    return Answer((await tables.change(id, caller.client, token, hurrying)).view_for(token))
