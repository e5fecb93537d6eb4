"""What a move did, in order. Events are the same for everybody.

Stock changes only by `gain` and `pay`, so an animation needs no other. The rest say what happened, and are
followed by their gains and payments.
"""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from marcopolo.answers.basics import Bag, Die, FromTo, Seat, Source, Space

PaidFor = TypeAliasType(
    "PaidFor", Literal["fee", "fare", "toll", "contract", "trade", "reroll", "adjust", "black_die"]
)


class RoundEvent(TypedDict):
    type: Literal["round"]
    round: int
    seat: Seat
    """The start player."""
    offer: list[str]


class TurnEvent(TypedDict):
    type: Literal["turn"]
    seat: Seat


class EndEvent(TypedDict):
    type: Literal["end"]
    seat: Seat


class OverEvent(TypedDict):
    type: Literal["over"]
    winners: list[Seat]


class ChooseEvent(TypedDict):
    type: Literal["choose"]
    seat: Seat
    character: str


class KeepEvent(TypedDict):
    type: Literal["keep"]
    seat: Seat


class RollEvent(TypedDict):
    type: Literal["roll"]
    seat: Seat
    dice: list[Die]
    why: Literal["round", "reroll", "black_die"]


class RerollEvent(TypedDict):
    type: Literal["reroll"]
    seat: Seat
    die: Die


class AdjustEvent(TypedDict):
    type: Literal["adjust"]
    seat: Seat
    die: Die
    to: Die


class BlackDieEvent(TypedDict):
    """A roll follows, except for Raschid."""

    type: Literal["black_die"]
    seat: Seat
    bought: bool


class PlaceEvent(TypedDict):
    type: Literal["place"]
    seat: Seat
    space: Space
    """Or "purse"."""
    dice: list[Die]
    value: int
    level: NotRequired[int]


class PickEvent(TypedDict):
    type: Literal["pick"]
    seat: Seat
    contract: str
    place: int


class DrawEvent(TypedDict):
    type: Literal["draw"]
    seat: Seat
    contract: str | None
    """Null only in a preview."""


class DiscardEvent(TypedDict):
    type: Literal["discard"]
    seat: Seat
    contract: str


class CompleteEvent(TypedDict):
    type: Literal["complete"]
    seat: Seat
    contract: str


class RefillEvent(TypedDict):
    """The empty row is filled from the special pile."""

    type: Literal["refill"]
    offer: list[str]


class TradeEvent(TypedDict):
    """The gain comes after the last trade."""

    type: Literal["trade"]
    seat: Seat
    card: str
    pay: Bag
    get: Bag


class StepEvent(FromTo):
    type: Literal["step"]
    seat: Seat


_Relocated = TypedDict("_Relocated", {"from": NotRequired[str]})


class Post(_Relocated):
    """`from` is where a relocated post stood."""

    type: Literal["post"]
    seat: Seat
    place: str
    tile: NotRequired[str]
    """The bonus tile that it took."""
    reward: NotRequired[Bag]
    """What the town or the tile gives. A `gain` hands it over."""
    beijing_vp: NotRequired[int]
    """In Beijing: what its slot is worth at the end."""


class Gain(TypedDict):
    type: Literal["gain"]
    seat: Seat
    bag: Bag
    """Plain items, which arrive now. May be empty when something is owed."""
    owed: NotRequired[Bag]
    """The rest of the reward, which later events settle."""
    source: Source
    place: NotRequired[str]
    """Where the new post stands that earned it."""
    income: NotRequired[Literal[True]]
    """Part of the income that opens a round."""


class Payment(TypedDict):
    type: Literal["pay"]
    seat: Seat
    bag: Bag
    why: PaidFor
    to: NotRequired[Seat]
    """The player who gets a fee (no `gain` repeats it). Left out for the bank."""


Event = TypeAliasType(
    "Event",
    RoundEvent
    | TurnEvent
    | EndEvent
    | OverEvent
    | ChooseEvent
    | KeepEvent
    | RollEvent
    | RerollEvent
    | AdjustEvent
    | BlackDieEvent
    | PlaceEvent
    | PickEvent
    | DrawEvent
    | DiscardEvent
    | CompleteEvent
    | RefillEvent
    | TradeEvent
    | StepEvent
    | Post
    | Gain
    | Payment,
)


class ToldMove(TypedDict):
    """One move of the game, rolls included."""

    number: int
    """From 1, as in the record."""
    seat: Seat
    move: str
    events: list[Event]
