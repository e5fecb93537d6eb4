"""A line: a record, played on with no table. The server keeps nothing of it."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from marcopolo.answers.options import Options
from marcopolo.answers.positions import Position
from marcopolo.answers.tables import ReplayStep


class LineEnd(TypedDict):
    """Where a record stops, and what can be done there."""

    position: Position
    """As the seat to move sees it; with `open`, everybody's goals too."""
    options: Options | None
    """Null at the end of the game, and while dice wait to be rolled."""
    to_roll: list[str]
    """The colour of each die that waits: "" for the player's own, "w" or "b"."""
    turned_up: dict[str, str]
    """With `open`: the contracts that the last move brought to light, by their field in the set-up."""
    unseen: list[str]
    """All the contracts that those could have been."""


class LineStep(ReplayStep):
    forced: NotRequired[Literal[True]]
    """It was the only option, and was made for the player."""
    deal: NotRequired[str]
    """The record's header from this move on, if the move has changed it by turning up cards."""
    cards: NotRequired[list[str]]
    """With `open`: the face-down contracts that it turned up. `C12?` was drawn at random, and not seen."""


class LinePlayed(TypedDict):
    steps: list[LineStep]
    end: LineEnd
    record: str
    """With those steps."""
