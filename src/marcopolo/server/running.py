"""Running the server until it is stopped."""

import asyncio
import logging
import socket
import sys
from contextlib import suppress

import uvicorn

from marcopolo._open_files import allow_open_files
from marcopolo.server import protocols
from marcopolo.server.app import create_app
from marcopolo.server.channel import LARGEST_MESSAGE
from marcopolo.server.features import Features
from marcopolo.server.memory import collect_on_growth
from marcopolo.server.site import Site
from marcopolo.server.sockets import BACKLOG, new_loop

OPEN_FILES = 10_240 if sys.platform == "darwin" else 1 << 20  # macOS refuses to go higher
# The database's threads need the interpreter briefly but often, and by default wait 5 ms each time.
# Windows counts the wait in whole milliseconds, and would spin on less than one.
SWITCH_INTERVAL_S = 0.001 if sys.platform == "win32" else 0.0005
GRACE_S = 3  # for the requests under way when the server is stopped


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, features: Features) -> None:
        super().__init__(config)
        self._features = features

    async def main_loop(self) -> None:
        collecting = asyncio.create_task(collect_on_growth())
        await super().main_loop()
        collecting.cancel()
        self._features.transactions.hurry(GRACE_S - 1)  # so that each still gets an answer


def run(features: Features, site: Site, listener: socket.socket) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    config = uvicorn.Config(
        create_app(features, site, with_page=True),
        http=protocols.Http,
        ws=protocols.WebSocket,
        proxy_headers=False,  # see visitors.py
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
        runner.run(_Server(config, features).serve([listener]))
