"""Running the server until it is stopped."""

import asyncio
import logging
import socket
import sys
from contextlib import suppress

import uvicorn

from marcopolo._open_files import allow_open_files
from marcopolo.server.app import create_app
from marcopolo.server.memory import collect_on_growth
from marcopolo.server.routes.live import LARGEST_MESSAGE
from marcopolo.server.site import Site
from marcopolo.server.sockets import BACKLOG, new_loop
from marcopolo.tables.service import TableService

OPEN_FILES = 10_240 if sys.platform == "darwin" else 1 << 20  # macOS refuses to go higher
# The database's threads need the interpreter briefly but often, and by default wait 5 ms each time.
# Windows counts the wait in whole milliseconds, and would spin on less than one.
SWITCH_INTERVAL_S = 0.001 if sys.platform == "win32" else 0.0005
GRACE_S = 3  # for the requests under way when the server is stopped


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, service: TableService) -> None:
        super().__init__(config)
        self._service = service

    async def main_loop(self) -> None:
        collecting = asyncio.create_task(collect_on_growth())
        await super().main_loop()
        collecting.cancel()
        self._service.store.hurry(GRACE_S - 1)  # so that each still gets an answer


def run(service: TableService, site: Site, listener: socket.socket) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    config = uvicorn.Config(
        create_app(service, site),
        log_config=None,
        access_log=False,
        server_header=False,
        backlog=BACKLOG,
        lifespan="on",
        ws_max_size=LARGEST_MESSAGE,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=GRACE_S,
    )
    allow_open_files(OPEN_FILES)
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(_Server(config, service).serve([listener]))
