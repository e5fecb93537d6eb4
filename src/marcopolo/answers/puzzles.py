"""Puzzles: a player's own mistakes, and the collection that ships."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

from marcopolo.answers.basics import Seat
from marcopolo.answers.coach import HintedLine
from marcopolo.answers.happenings import Happening
from marcopolo.answers.seats import Bot

Theme = TypeAliasType(
    "Theme", Literal["travel", "tolls", "contracts", "cards", "dice", "timing", "blocking", "last_round"]
)
# "all" is the whole collection.
ShelfName = TypeAliasType("ShelfName", Literal["mistakes", "all"] | Theme)
PuzzleVerdict = TypeAliasType("PuzzleVerdict", Literal["right", "close", "wrong", "early"])
# What the id in `table` is of. A game that was entered or uploaded is an analysis.
GameKind = TypeAliasType("GameKind", Literal["tables", "analyses"])


class Backlog(TypedDict):
    reviewing: int
    """How many of the player's finished games are still to be reviewed. Ask again while there are some."""
    paused: bool
    """They wait for the thinking limit."""


class Shelf(TypedDict):
    name: ShelfName
    total: int
    new: int
    due: int
    """Missed ones whose time has come."""
    solved: int
    """At the last attempt that counted."""
    next: str | None
    """The id of the puzzle to try now."""
    returns: float | None
    """When the next missed one comes back, in seconds since 1970."""


class Shelves(Backlog):
    shelves: list[Shelf]


class PuzzleOrigin(TypedDict):
    table: str
    kind: GameKind
    moves: int
    """How many were made before the mistake."""
    ended: float
    played: list[str]
    names: list[str]
    """What the first of those moves names."""
    events: list[Happening]
    """Of `played`."""


class Puzzle(TypedDict):
    id: str
    record: str
    """It holds only what the seat to move could see. `/api/lines/preview` tries moves on it."""
    seat: Seat
    names: list[str]
    bots: list[Bot | None]
    theme: Theme | None
    difficulty: int | None
    """1 to 5: the more often weaker bots miss it, the higher. Null for a mistake, like `theme`."""
    origin: PuzzleOrigin | None
    """The player's own game that it comes from."""
    is_due: bool
    """It was missed before, and has come back."""
    is_solved: bool
    """At the last attempt that counted, and it has not come back since. Never for a lesson."""


class JudgedAttempt(TypedDict):
    verdict: PuzzleVerdict
    """close: an inaccuracy. early: it rolls or draws before the main action. Neither counts as an attempt."""
    behind: float
    """The points lost against the best turn."""
    margin: float
    """Of `behind`, at 95%."""
    same_action: bool
    """Its main action is that of the best turn."""
    returns: float | None
    """When the puzzle comes back."""


class Solution(TypedDict):
    turns: list[HintedLine]
    """Best first."""
    tried: int | None
    """The place in `turns` of the moves that were sent, from 0."""
    played: int | None
    """That of the mistake: the player's own, or in the collection the tempting turn."""
    returns: float | None
