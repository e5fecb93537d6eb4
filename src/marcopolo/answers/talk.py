"""Table talk and private notes."""

from typing_extensions import TypedDict

from marcopolo.answers.basics import Seat


class TalkMessage(TypedDict):
    seat: Seat
    name: str
    """That of the seat when it was written."""
    text: str
    written: float


class OwnNotes(TypedDict):
    text: str
