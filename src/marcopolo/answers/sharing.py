"""What the host is told of the friends who play on a shared server."""

from typing_extensions import TypedDict

from marcopolo.answers.basics import Seat


class Friend(TypedDict):
    """By their latest seat."""

    table: str
    seat: Seat
    name: str
    rivals: list[str]
    played: float
