"""Tokens and keys stand in for accounts, and ids cannot be guessed. Only a secret's digest is ever kept."""

import base64
import hashlib
import hmac
import re
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def is_token(text: str) -> bool:
    return re.fullmatch(r"[\w-]{32}", text, re.ASCII) is not None


def digest(text: str) -> str:
    """Unsalted and quick, which is safe for 192 random bits."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def new_id() -> str:
    return secrets.token_hex(12)


def is_id(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{24,64}", text) is not None


class Mint:
    """Ids and tokens that come out the same for the same secret and purpose, and that nobody else can guess.

    This is how a request is safe to repeat with no answer being stored: it makes the same things again.
    """

    def __init__(self, *secret: str | bytes) -> None:
        self._secret = ascii(secret or new_token()).encode()

    def id(self, *purpose: str | int) -> str:
        return self._bytes("id", *purpose)[:12].hex()

    def token(self, *purpose: str | int) -> str:
        return base64.urlsafe_b64encode(self._bytes("token", *purpose)[:24]).decode()

    def _bytes(self, *purpose: str | int) -> bytes:
        return hmac.digest(self._secret, ascii(purpose).encode(), "sha256")
