"""What a server says of itself."""

from collections.abc import Mapping
from typing import cast

from marcopolo import COMPILED
from marcopolo.answers.components import Components
from marcopolo.answers.server import Health, ServerInfo
from marcopolo.rules import data
from marcopolo.server.caller import Caller
from marcopolo.server.openapi import description
from marcopolo.server.responses import Answer
from marcopolo.server.routes import new_router
from marcopolo.tables.seats.seating import LADDER
from marcopolo.tables.storage.health import try_writing

router = new_router()

REQUESTS_A_CHECK = 4  # of health, which writes to the disk


@router.get("/server")
async def server(caller: Caller) -> Answer[ServerInfo]:
    """What invitations start with, and the bots, weakest first."""
    site, addresses = caller.site, caller.site.network_addresses
    return Answer(
        ServerInfo(
            address=addresses[0] if addresses else site.url,
            addresses=addresses,
            loopback=site.on_loopback and not site.url,
            bots=list(LADDER),
            compiled=COMPILED,
            guest=caller.service.guest.label if caller.service.guest else None,
        )
    )


@router.get("/components")
async def components() -> Answer[Components]:
    """The board, cards, tiles and contracts, by their ids."""
    return Answer(cast(Components, data.COMPONENTS))


@router.get("/health")
async def health(caller: Caller) -> Answer[Health]:
    """200 while moves can be stored."""
    caller.service.requests.spend(caller.client, REQUESTS_A_CHECK)
    await caller.service.store.run(try_writing)
    tables = caller.service.cache.tables.values()
    pages = sum(len(live.watchers) for live in tables)
    return Answer(Health(ok=True, tables_in_memory=len(tables), pages=pages))


# Not async: the first takes a while, and so runs on a thread.
@router.api_route("/openapi.json", methods=["GET", "HEAD"], include_in_schema=False)
def openapi() -> Answer[Mapping[str, object]]:
    return Answer(description())
