"""What the server needs to know of a tunnel."""

from dataclasses import dataclass


@dataclass(eq=False)
class SharedLink:
    url: str  # a tunnel that has been started again may have another
