"""What a browser needs to subscribe to its player's turns."""

from typing_extensions import TypedDict


class PushKey(TypedDict):
    key: str
    """The server's public signing key (VAPID), in base64url."""
