"""Where a message may be posted. A browser names the address, so it is believed only at these services."""

import re
from urllib.parse import urlsplit

_HOSTS = (
    r"fcm\.googleapis\.com",  # Chrome, and most browsers that are built on it
    r"jmt17\.google\.com",  # Chromium
    r"updates\.push\.services\.mozilla\.com",
    r"[a-z0-9-]+\.push\.apple\.com",
    r"[a-z0-9-]+\.notify\.windows\.com",  # Edge
)
_KNOWN = f"https://({'|'.join(_HOSTS)})"
# The endings of names that mean something only within one network.
_PRIVATE = "alt arpa corp home internal intranet invalid lan local localdomain localhost onion private test"
_PATH = r"/[\w.~%:/?&=+-]*"


def is_push_service(endpoint: str, own_service: str | None) -> bool:
    """`own_service` is the operator's. The whole text is matched, so that no parser can read another host."""
    origins = f"{_KNOWN}|{re.escape(own_service)}" if own_service else _KNOWN
    return re.fullmatch(f"({origins}){_PATH}", endpoint, re.ASCII) is not None


def contact_for(url: str | None) -> str:
    """Push services want a mail address, and Apple's refuses one at a host that is not public."""
    host = (urlsplit(url or "").hostname or "").rstrip(".")
    name, _, ending = host.rpartition(".")
    is_public = name and not ending.isdigit() and ending not in _PRIVATE.split()
    return f"postmaster@{host if is_public else 'example.org'}"
