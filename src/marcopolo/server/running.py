"""Listening on a port, and running until stopped."""

import gc
import logging
import socket
import sys
from contextlib import suppress

import uvicorn

from marcopolo.server.app import create_app
from marcopolo.server.routes.live import LARGEST_MESSAGE
from marcopolo.server.site import Site
from marcopolo.tables.service import TableService

BACKLOG = 2048
OPEN_FILES = 10_240


def listen(host: str, port: int) -> socket.socket:
    """From now on, connections wait for `run`. OSError if the address cannot be had."""
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    both = address[0] == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server(address[:2], family=family, backlog=BACKLOG, dualstack_ipv6=both)
    # Connections inherit this. asyncio only sets it on sockets that it has made itself.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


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
        timeout_graceful_shutdown=3,
    )
    _allow_many_connections()
    # The database's threads need the interpreter briefly but often, and by default wait 5 ms each time.
    sys.setswitchinterval(0.0005)
    # A full collection stops every table, and finds next to nothing: make it shorter, and rare.
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], 500)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _allow_many_connections() -> None:
    """macOS starts a program with 256 open files, and Linux with 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
