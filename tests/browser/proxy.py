"""A reverse proxy on loopback as bad as real ones: it refuses or hangs WebSockets, and loses things."""

import re
import socket
import socketserver
import threading
from contextlib import suppress

from tests.hosting import Server


class Proxy(socketserver.ThreadingTCPServer):
    """`sockets` is "pass", "refuse" or "hang". While `down`, every request gets the proxy's own 502.

    `faults` maps the end of a path to what befalls its next requests: "lose request", "lose answer",
    "cut answer", "hold answer", or "go down" once the server has answered.
    """

    daemon_threads = True

    def __init__(self, behind: Server) -> None:
        super().__init__(("127.0.0.1", 0), _Passage)
        self.behind, self.url = behind, f"http://127.0.0.1:{self.server_address[1]}"
        self.sockets, self.down = "pass", False
        self.faults: dict[str, list[str]] = {}
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()


class _Passage(socketserver.StreamRequestHandler):
    """One request for each connection, so that the browser never sends one again by itself."""

    def handle(self) -> None:
        with suppress(OSError):
            if head := b"".join(iter(lambda: self.rfile.readline().removeprefix(b"\r\n"), b"")):
                self._pass_on(head)

    def _pass_on(self, head: bytes) -> None:
        proxy, path = self.server, head.split()[1].decode()
        length = re.search(rb"content-length: (\d+)", head, re.I)
        body = self.rfile.read(int(length[1])) if length else b""
        upgrade = b"upgrade: websocket" in head.lower()
        route = path.partition("?")[0]
        fault = next((due.pop(0) for end, due in proxy.faults.items() if due and route.endswith(end)), None)
        if proxy.down or fault == "lose request" or (upgrade and proxy.sockets == "refuse"):
            return self._bad_gateway()
        if upgrade and proxy.sockets == "hang":
            return self._hang()
        with socket.create_connection(("127.0.0.1", proxy.behind.port)) as upstream:
            if upgrade:
                upstream.sendall(head + b"\r\n")
                threading.Thread(target=_pump, args=[upstream, self.request], daemon=True).start()
                return _pump(self.request, upstream)
            upstream.sendall(head.replace(b"keep-alive", b"close") + b"\r\n" + body)
            answer = b"".join(iter(lambda: upstream.recv(65536), b""))
        if fault == "go down":
            proxy.down = True
        if fault in ("lose answer", "go down"):
            return self._bad_gateway()
        if fault == "hold answer":
            return self._hang()
        self.wfile.write(answer[:-20] if fault == "cut answer" else answer)

    def _bad_gateway(self) -> None:
        self.wfile.write(b"HTTP/1.1 502 Bad Gateway\r\nConnection: close\r\n\r\n<h1>Bad Gateway</h1>")

    def _hang(self) -> None:
        self.rfile.read()


def _pump(source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_RDWR)
