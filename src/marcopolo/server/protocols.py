"""uvicorn's HTTP and WebSocket, set up for many small messages that are much alike."""

from ipaddress import ip_address

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.http11 import Request

LARGEST_HEAD = 64 * 1024
# With the last update still in its window, the quickest level finds most of the next one.
_DEFLATE = ServerPerMessageDeflateFactory(
    server_max_window_bits=14, client_max_window_bits=12, compress_settings={"level": 1, "memLevel": 5}
)


class Http(HttpToolsProtocol):
    """httptools is the quicker parser, but would keep a request's headers however long they are."""

    _head: int | None = 0  # the bytes so far. None within a body

    def data_received(self, data: bytes) -> None:
        if self._head is not None:
            self._head += len(data)
        super().data_received(data)
        if (self._head or 0) > LARGEST_HEAD:
            self.send_400_response("The request's headers are too long.")

    def on_headers_complete(self) -> None:
        self._head = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head = 0
        super().on_message_complete()


class WebSocket(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Request) -> None:
        """Compression costs a tenth of a move's time, which is not worth it within one's own network."""
        is_near = (
            self.client and ip_address(self.client[0]).is_private and "X-Forwarded-For" not in event.headers
        )
        self.conn.available_extensions = [] if is_near else [_DEFLATE]
        super().handle_connect(event)
