"""Ports are taken and kept alike on every system. These tests also run under Wine."""

import asyncio
import errno
import socket
import sys
from types import SimpleNamespace

import pytest

from marcopolo.server import running, sockets

OVERLAPS = [("127.0.0.1", "0.0.0.0"), ("0.0.0.0", "127.0.0.1")]


@pytest.mark.parametrize(("held", "wanted"), OVERLAPS)
def test_a_port_is_never_shared_with_another_server(held, wanted):
    with sockets.listen(held, 0) as other:
        port = other.getsockname()[1]
        with pytest.raises(OSError) as refusal:
            sockets.listen(wanted, port)
    assert refusal.value.errno == errno.EADDRINUSE


@pytest.mark.parametrize(("held", "wanted"), [*OVERLAPS, ("127.0.0.1", "::")])
def test_nor_is_it_where_the_system_only_refuses_the_very_same_address(held, wanted, monkeypatch):
    class Lenient(socket.socket):
        def bind(self, address):
            if address == (held, 1271):
                raise OSError(errno.EADDRINUSE, "Address already in use")

    monkeypatch.setattr(sockets, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(socket, "socket", Lenient)
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: Lenient())
    with pytest.raises(OSError, match="in use"):
        sockets.listen(wanted, 1271)
    sockets.listen(wanted, 1272).close()


def test_a_failed_accept_leaves_the_port_open(monkeypatch):
    acceptor = asyncio.IocpProactor if sys.platform == "win32" else socket.socket
    accept, faults = acceptor.accept, [ConnectionAbortedError()]

    def fail_once(*arguments):
        if faults:
            raise faults.pop()
        return accept(*arguments)

    def greet(_, writer):
        writer.write(b"hello")
        writer.close()

    async def visit(listener):
        monkeypatch.setattr(acceptor, "accept", fail_once)
        async with await asyncio.start_server(greet, sock=listener):
            reader, writer = await asyncio.open_connection(*listener.getsockname())
            answer = await reader.read()
            writer.close()
            return answer

    with asyncio.Runner(loop_factory=sockets.new_loop) as runner:
        assert runner.run(visit(sockets.listen("127.0.0.1", 0))) == b"hello"
    assert not faults


def test_accepting_goes_on_after_faults_until_the_port_is_closed():
    outcomes = [OSError(), ConnectionResetError(), "a phone", OSError()]

    async def accept():
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert asyncio.run(sockets.accept_the_next(accept, listener)) == "a phone"
    with pytest.raises(OSError):
        asyncio.run(sockets.accept_the_next(accept, listener))


def test_only_a_peers_leaving_goes_unreported():
    gone, faults, reported = OSError(), [OSError(), ValueError(), None], []
    gone.winerror = 64
    loop = SimpleNamespace(default_exception_handler=lambda context: reported.append(context["exception"]))
    for error in [gone, ConnectionResetError(), *faults]:
        sockets.report_unless_a_peer_left(loop, {"exception": error})
    assert reported == faults


def test_windows_is_never_asked_to_switch_threads_in_less_than_it_can_count():
    assert sys.platform != "win32" or int(running.SWITCH_INTERVAL_S * 1000) > 0
