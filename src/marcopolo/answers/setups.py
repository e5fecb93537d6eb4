"""A set-up or a later position, as an editor holds it: a record's header, with gaps.

`None` is a gap. Face down it may stay one; elsewhere it must be filled. Seats count from 1, and lists that
are by seat start with seat 1. A field is named by its path, such as `position.seats.0.dice`.
"""

from typing_extensions import TypedDict


class PlacedSetup(TypedDict):
    seat: int
    space: str
    """An action space, or a city card's id."""
    dice: list[str]


class SeatSetup(TypedDict):
    stock: dict[str, int]
    """Coin, camel, pepper, silk, gold and vp; 0 where left out."""
    dice: list[str]
    """In hand."""
    contracts: list[str | None]
    completed: list[str | None]
    """None: one that nobody remembers."""
    figures: list[str]
    """Empty: where they start."""
    posts: list[str]


class PositionSetup(TypedDict):
    """The beginning of a turn."""

    round: int
    turn: int
    start_player: int
    next_start_player: int | None
    """None: whoever last travelled, or else the start player."""
    black_dice: int | None
    """In the supply; None: all that are not in a hand or on the board."""
    row: list[str | None]
    under: list[str]
    """The contracts known to lie under the special pile, top first."""
    beijing: list[int]
    """Best slot first; may be empty unless several seats are there."""
    placed: list[PlacedSetup]
    """On each space, in the order placed."""
    seats: list[SeatSetup]


class Setup(TypedDict):
    players: int
    fee: str
    characters: list[str | None]
    """Empty with a draft."""
    draft: list[str | None]
    """Empty without one."""
    incomes: dict[str, str | None]
    """By town."""
    tiles: dict[str, str | None]
    """By city; in a position, "none" for one that was taken."""
    cards: dict[str, list[str | None]]
    """By city."""
    piles: list[list[str | None]]
    """Five; in a position, those of the rounds begun are empty."""
    special: list[str | None] | None
    """Its face-down cards, top first; None: all unknown."""
    starting: list[str | None]
    """Empty in a position."""
    goals: list[list[str | None]]
    extras: list[dict[str, int]]
    """Handicaps; each empty in a position."""
    names: list[str]
    position: PositionSetup | None


class SetupFault(TypedDict):
    fault: str
    facts: dict[str, int | str | list[str]]
    cause: str
    """In English."""
    field: str
    other_field: str | None
    """With which it clashes."""


class CheckedSetup(TypedDict):
    faults: list[SetupFault]
    """The first hundred."""
    record: str | None
    """Its header, once there is no fault."""
