"""What is kept of a text that somebody has typed."""

import re

from marcopolo.hosting.refusal import Refusal

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: str, longest: int, what: str) -> str:
    """Without control characters, which nobody sees, and one of which PostgreSQL refuses."""
    text = _CONTROLS.sub("", text)
    if len(text) > longest:
        raise Refusal("bad_request", f"{what} can have at most {longest:,} characters")
    return text
