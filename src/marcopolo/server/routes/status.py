"""What a server says of itself."""

from typing import cast

from marcopolo import COMPILED
from marcopolo.answers.components import Components
from marcopolo.answers.server import Health, ServerInfo
from marcopolo.database.health import try_writing
from marcopolo.hosting import costs
from marcopolo.rules import data
from marcopolo.server.caller import Caller
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.tables.seats.seating import LADDER

router = new_router()


@router.get("/server")
async def server(caller: Caller) -> Answer[ServerInfo]:
    """What invitations start with, and the bots, weakest first."""
    site, addresses, guest = caller.site, caller.site.network_addresses, caller.features.tables.guest
    return Answer(
        ServerInfo(
            address=addresses[0] if addresses else site.public,
            addresses=addresses,
            loopback=site.on_loopback and not site.public,
            bots=list(LADDER),
            compiled=COMPILED,
            guest=guest.label if guest else None,
        )
    )


@router.get("/components")
async def components() -> Answer[Components]:
    """The board, cards, tiles and contracts, by their ids."""
    return Answer(cast(Components, data.COMPONENTS))


@router.get("/health")
async def health(caller: Caller) -> Answer[Health]:
    """200 while moves can be stored."""
    caller.client.pay(costs.HEALTH_CHECK)
    await caller.features.transactions.run(try_writing)
    tables = caller.features.tables.cache.tables.values()
    pages = sum(len(live.watchers) for live in tables)
    return Answer(Health(ok=True, tables_in_memory=len(tables), pages=pages))
