"""Tokens stand in for accounts, and ids cannot be guessed. Only a token's digest is ever kept."""

import hashlib
import re
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(text: str) -> str:
    """Unsalted and quick, which is safe for 192 random bits."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def new_id() -> str:
    return secrets.token_hex(12)


def is_id(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{24,64}", text) is not None
