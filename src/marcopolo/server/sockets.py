"""Taking a port and keeping it, in the same way on every system."""

import asyncio
import errno
import socket
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

Accepted = TypeVar("Accepted")

BACKLOG = 2048
# Windows' codes for a peer that has gone, beside those that Python raises as a ConnectionError.
NETNAME_DELETED, SEMAPHORE_TIMEOUT = 64, 121


def listen(host: str, port: int) -> socket.socket:
    """From now on, connections wait for the server. OSError if the address cannot be had."""
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    if port and sys.platform != "linux":
        _refuse_overlap(str(address[0]), port)
    both = address[0] == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server(address[:2], family=family, backlog=BACKLOG, dualstack_ipv6=both)
    # Connections inherit this. asyncio only sets it on sockets that it has made itself.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _refuse_overlap(host: str, port: int) -> None:
    """macOS and Windows let one server have 0.0.0.0 and another 127.0.0.1, which gets the visitors."""
    every, loopback = ("::", "::1") if ":" in host else ("0.0.0.0", "127.0.0.1")
    for other in [loopback, "127.0.0.1", "0.0.0.0"] if host == every else [every]:
        try:
            with socket.socket(socket.AF_INET6 if ":" in other else socket.AF_INET) as trial:
                if sys.platform != "win32":  # or the last run's closed connections would be in the way
                    trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
                trial.bind((other, port))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise


async def accept_the_next(accept: Callable[[], Awaitable[Accepted]], listener: socket.socket) -> Accepted:
    """A connection that fails while it is being accepted is no reason to stop listening."""
    while True:
        try:
            return await accept()
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(0.01)  # in case the fault lasts, as a want of memory would


def report_unless_a_peer_left(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Windows' loop prints a traceback for each connection that breaks at an awkward moment."""
    error = context.get("exception")
    has_gone = getattr(error, "winerror", None) in (NETNAME_DELETED, SEMAPHORE_TIMEOUT)
    if not (has_gone or isinstance(error, ConnectionResetError | ConnectionAbortedError)):
        loop.default_exception_handler(context)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        """asyncio closes the port when an accept fails (cpython #93821), and its other loop holds only
        512 sockets."""

        def accept(self, listener: socket.socket) -> "asyncio.Future[Any]":
            return asyncio.ensure_future(accept_the_next(partial(super().accept, listener), listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(report_unless_a_peer_left)
        return loop

else:
    new_loop = asyncio.new_event_loop
