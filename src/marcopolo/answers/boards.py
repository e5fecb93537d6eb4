"""What the coach makes of a board, and of the things that a player can hold."""

from typing import Literal

from typing_extensions import TypedDict

from marcopolo.answers.basics import Bag, Seat
from marcopolo.answers.comparisons import Sentence


class RankedCharacter(TypedDict):
    character: str
    score: float
    """The expected final score, as the mean over the seats."""
    reasons: list[Sentence]
    """What the power gains on this board, and in the lower half what speaks against it, if anything."""


class RankedCard(TypedDict):
    card: str
    place: str
    points: float
    """What it adds to a player's expected final score, to the nearest half."""
    steps: int
    cost: Bag
    """Both of one journey there from Venezia."""
    visitors: int
    """In so many of the `games`, the player had a post there."""
    uses: int
    """In all of those games together."""


class KnownBoard(TypedDict):
    characters: list[RankedCharacter]
    """Best first. Empty for a game that starts from a later position."""
    cards: list[RankedCard]
    """By their points, and then by their use."""
    games: int
    """So many were played out."""


class Worth(TypedDict):
    item: Literal["coin", "camel", "pepper", "silk", "gold", "black_die"]
    points: float
    """What one more adds to the expected final score."""


class Worths(TypedDict):
    seat: Seat | None
    """Whose turn it is. Null between turns."""
    worths: list[Worth]
    """At the start of that turn. There is none for a black die while the supply has none."""
