"""What the viewer can do, and what each move costs and gives."""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from marcopolo.answers.basics import Bag, Die, FromTo, Payee, Reveal, Seat, Space
from marcopolo.answers.reasons import Reason


class _Option(TypedDict):
    move: str
    """What to send."""
    reveals: NotRequired[Reveal]
    enables: NotRequired[list[str]]
    """Contracts in hand that can be paid for after this move and could not before."""


class Share(TypedDict):
    seat: Seat
    bag: Bag


class PlaceOption(_Option):
    kind: Literal["place"]
    space: Space
    """Or "purse"."""
    dice: list[Die]
    """As they are in the hand: Raschid's are "?" and "b?", with one option for each `value`."""
    value: int
    level: NotRequired[int]
    """At the bazaar."""
    fee: NotRequired[int]
    payee: NotRequired[Payee]
    gain: NotRequired[Bag]
    """Left out for contracts, travel and trading cards, which have `up_to`."""
    up_to: NotRequired[int]
    """The furthest place of the row, or the most steps or trades."""
    blocks: NotRequired[list[Seat]]
    """At the Khan: the other players whose dice could go there now, and cannot after this one."""
    shares: NotRequired[Share]
    """What Mercator gets from it."""


class ChooseOption(_Option):
    kind: Literal["choose"]
    character: str


class KeepOption(_Option):
    kind: Literal["keep"]
    goals: list[str]
    places: list[str]
    most_vp: int


class CompleteOption(_Option):
    kind: Literal["complete"]
    contract: str
    pay: Bag
    gain: Bag


class RerollOption(_Option):
    kind: Literal["reroll"]
    die: Die
    pay: Bag


class AdjustOption(_Option):
    kind: Literal["adjust"]
    die: Die
    to: Die
    pay: Bag


class BuyBlackOption(_Option):
    kind: Literal["buy_black"]
    pay: Bag


class EndOption(_Option):
    kind: Literal["end"]
    forgotten: NotRequired[list[str]]
    """This is the player's last turn of the round, and these contracts could be completed."""


class TakeOption(_Option):
    kind: Literal["take"]
    gain: Bag


class PickOption(_Option):
    kind: Literal["pick"]
    contract: str
    place: int
    bonus: NotRequired[int]
    """The coins or camels that places 5 and 6 give."""


class DiscardOption(_Option):
    kind: Literal["discard"]
    contract: str


class StepOption(_Option, FromTo):
    kind: Literal["step"]
    fare: int
    toll: Bag
    pay: Bag
    """The fare and the toll together."""


class PostWorth(TypedDict):
    """What a post gives where it stands."""

    vp: int
    """Points at the end: the viewer's goals, and Beijing's slot and goods."""
    income: NotRequired[Bag]
    cards: NotRequired[list[str]]
    goals: NotRequired[list[str]]
    """The viewer's goal cards that name the place."""


class RelocateOption(_Option, FromTo):
    kind: Literal["relocate"]
    loses: PostWorth


class IncomeOption(_Option):
    kind: Literal["income"]
    town: str
    gain: Bag


class TradeOption(_Option):
    kind: Literal["trade"]
    pay: Bag
    gain: Bag
    most: int
    """How many times in a row this trade could still be made."""


class StopOption(_Option):
    kind: Literal["stop"]


Option = TypeAliasType(
    "Option",
    PlaceOption
    | ChooseOption
    | KeepOption
    | CompleteOption
    | RerollOption
    | AdjustOption
    | BuyBlackOption
    | EndOption
    | TakeOption
    | PickOption
    | DiscardOption
    | StepOption
    | RelocateOption
    | IncomeOption
    | TradeOption
    | StopOption,
)


class Route(FromTo):
    """One figure's way to a place.

    A place has several when none is best in every way (coins, camels, Wilhelm's posts, the steps left for
    the other Polo).
    """

    path: list[str]
    """The places entered, `to` last."""
    moves: list[str]
    """The steps, without `stop`."""
    fare: int
    tolls: Bag
    posts: list[str]
    """The posts that the whole journey would place if it ended there."""


class Options(TypedDict):
    """Everything about the viewer's decision."""

    moves: list[Option]
    """One for each legal move. Empty unless the viewer decides."""
    why_not: dict[str, Reason]
    """
    Between actions, why each of these cannot be used at all: a space, a contract in hand by its id, "purse",
    "reroll", "adjust", "buy_black", "end". During a pick: the contracts of the row. During a journey: the
    neighbouring places. During trades: each trade, by its move.
    """
    why_not_with: dict[Space, dict[str, Reason]]
    """For a usable space, the dice that it refuses, joined by spaces in the order of the hand."""
    routes: list[Route]
    """During a journey: where it can go from here, cheapest first."""
    only_end: bool
    """`end` is legal, and nothing else is but purse, reroll and adjust."""
