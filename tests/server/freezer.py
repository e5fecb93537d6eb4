"""A proxy for the tests' PostgreSQL. Frozen, it takes in all that it is sent, and never answers."""

import socket
import threading
from contextlib import suppress
from urllib.parse import parse_qs, urlsplit


class Freezer:
    def __init__(self, db: str) -> None:
        address = urlsplit(db)
        self._target = f"{parse_qs(address.query)['host'][0]}/.s.PGSQL.5432"
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.db = f"postgresql://club@127.0.0.1:{self._listener.getsockname()[1]}{address.path}"
        self._frozen = threading.Event()
        self.swallowed = 0  # bytes
        threading.Thread(target=self._accept, daemon=True).start()

    def freeze(self) -> None:
        self._frozen.set()

    def replace(self) -> None:
        """New connections work again. The old ones stay silent for ever, as after a failover."""
        self._frozen = threading.Event()

    def close(self) -> None:
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                near, far = self._listener.accept()[0], socket.socket(socket.AF_UNIX)
                far.connect(self._target)
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._forward, args=(*ends, self._frozen), daemon=True).start()

    def _forward(self, source: socket.socket, sink: socket.socket, frozen: threading.Event) -> None:
        with source, suppress(OSError):
            while data := source.recv(1 << 16):
                if frozen.is_set():
                    self.swallowed += len(data)
                else:
                    sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)
