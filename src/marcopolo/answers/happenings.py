"""What a move did, in order. Happenings are the same for everybody.

Stock changes only by `gain` and `pay`, so an animation needs no other. The rest say what happened, and are
followed by their gains and payments.
"""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from marcopolo.answers.basics import Bag, Die, FromTo, MoveKind, Seat, Source, Space

PaidFor = TypeAliasType(
    "PaidFor", Literal["fee", "fare", "toll", "contract", "trade", "reroll", "adjust", "black_die"]
)


class RoundHappening(TypedDict):
    type: Literal["round"]
    round: int
    seat: Seat
    """The start player."""
    offer: list[str]


class TurnHappening(TypedDict):
    type: Literal["turn"]
    seat: Seat


class EndHappening(TypedDict):
    type: Literal["end"]
    seat: Seat


class OverHappening(TypedDict):
    type: Literal["over"]
    winners: list[Seat]


class ChooseHappening(TypedDict):
    type: Literal["choose"]
    seat: Seat
    character: str


class KeepHappening(TypedDict):
    type: Literal["keep"]
    seat: Seat


class RollHappening(TypedDict):
    type: Literal["roll"]
    seat: Seat
    dice: list[Die]
    why: Literal["round", "reroll", "black_die"]


class RerollHappening(TypedDict):
    type: Literal["reroll"]
    seat: Seat
    die: Die


class AdjustHappening(TypedDict):
    type: Literal["adjust"]
    seat: Seat
    die: Die
    to: Die


class BlackDieHappening(TypedDict):
    """A roll follows, except for Raschid."""

    type: Literal["black_die"]
    seat: Seat
    bought: bool


class PlaceHappening(TypedDict):
    type: Literal["place"]
    seat: Seat
    space: Space
    """Or "purse"."""
    dice: list[Die]
    value: int
    level: NotRequired[int]


class PickHappening(TypedDict):
    type: Literal["pick"]
    seat: Seat
    contract: str
    place: int


class DrawHappening(TypedDict):
    type: Literal["draw"]
    seat: Seat
    contract: str | None
    """Null only in a preview."""


class DiscardHappening(TypedDict):
    type: Literal["discard"]
    seat: Seat
    contract: str


class CompleteHappening(TypedDict):
    type: Literal["complete"]
    seat: Seat
    contract: str


class RefillHappening(TypedDict):
    """The empty row is filled from the special pile."""

    type: Literal["refill"]
    offer: list[str]


class TradeHappening(TypedDict):
    """The gain comes after the last trade."""

    type: Literal["trade"]
    seat: Seat
    card: str
    pay: Bag
    get: Bag


class StepHappening(FromTo):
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
    """The rest of the reward, which later happenings settle."""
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


Happening = TypeAliasType(
    "Happening",
    RoundHappening
    | TurnHappening
    | EndHappening
    | OverHappening
    | ChooseHappening
    | KeepHappening
    | RollHappening
    | RerollHappening
    | AdjustHappening
    | BlackDieHappening
    | PlaceHappening
    | PickHappening
    | DrawHappening
    | DiscardHappening
    | CompleteHappening
    | RefillHappening
    | TradeHappening
    | StepHappening
    | Post
    | Gain
    | Payment,
)


class NamedMove(TypedDict):
    move: str
    kind: MoveKind
    names: NotRequired[list[str]]
    """The bazaar row, card, contract, places, character or goals in its text."""


class ToldMove(NamedMove):
    """One move of the game, rolls included."""

    number: int
    """From 1, as in the record."""
    seat: Seat
    events: list[Happening]
