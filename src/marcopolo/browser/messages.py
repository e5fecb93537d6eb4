"""What passes between the page and the app: a head of JSON, and a body. See web/src/api/local/messages.ts."""

import json
from collections.abc import Callable
from typing import Any

Head = dict[str, Any]


class Page:
    def __init__(self, post: Callable[[str, bytes], None]) -> None:
        self._post = post

    def tell(self, kind: str, number: int, body: bytes = b"", **more: object) -> None:
        """The number is that of a request, a channel or a thinker."""
        self._post(json.dumps({"type": kind, "id": number, **more}), body)
