"""What the server says over a table's WebSocket."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

from marcopolo.answers.refusals import RefusalBody
from marcopolo.answers.seats import Presence
from marcopolo.answers.tables import Update


class UpdateMessage(Update):
    type: Literal["update"]


class PresenceMessage(TypedDict):
    type: Literal["presence"]
    seats: list[Presence]
    """The people's seats."""


class PongMessage(TypedDict):
    type: Literal["pong"]


class ErrorMessage(RefusalBody):
    """The connection then closes."""

    type: Literal["error"]


ServerMessage = TypeAliasType("ServerMessage", UpdateMessage | PresenceMessage | PongMessage | ErrorMessage)
