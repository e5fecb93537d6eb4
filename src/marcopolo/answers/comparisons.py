"""Why one turn is better than another. A figure is the better turn's, and `against` the other's."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

from marcopolo.answers.basics import Bag, Die, Seat, Space
from marcopolo.answers.plans import PlannedCard

When = TypeAliasType("When", Literal["now", "this_round", "next_round", "later", "game"])


class ItemsCause(TypedDict):
    code: Literal["keeps", "gets"]
    """keeps: the other turn spends them."""
    bag: Bag


class DiceCause(TypedDict):
    code: Literal["keeps_dice", "more_dice", "better_dice"]
    """keeps_dice: the other turn spends these. The other two are for dice that are rolled or changed."""
    dice: list[Die]


class PlaceCause(TypedDict):
    code: Literal["moves_to"]
    place: str


class ContractCause(TypedDict):
    code: Literal["takes_contract", "keeps_contract"]
    contract: str
    vp: int


class SpaceCause(TypedDict):
    code: Literal["goes_first", "leaves_open", "occupies"]
    """
    goes_first: uses the space while it has no fee. leaves_open: the other turn closes it to the player's
    colour. occupies: a rival wanted it.
    """
    space: Space


# What differs between the two turns at once.
Cause = TypeAliasType("Cause", ItemsCause | DiceCause | PlaceCause | ContractCause | SpaceCause)


class Odds(TypedDict):
    chance: float
    against: float


class Timed(Odds):
    when: When
    """next_round, later: by the end of `round`. game: at all."""
    round: int


class ReachesEffect(Timed):
    code: Literal["reaches"]
    place: str
    is_goal: bool
    income: Bag
    """A town's, if there is a round left to draw it."""


class CompletesEffect(Timed):
    code: Literal["completes"]
    contract: str
    vp: int


class UsesCardEffect(Timed):
    code: Literal["uses_card"]
    card: str
    place: str


class TileEffect(Odds):
    code: Literal["takes_tile"]
    place: str
    bag: Bag


class OddsEffect(Odds):
    code: Literal["black_die", "starts_next_round", "most_contracts"]


class AmountEffect(TypedDict):
    code: Literal["actions", "fees", "beijing", "goals", "leftovers", "contracts", "points"]
    """
    This round's main actions, and coins paid in fees. Points at the end for the slot in Beijing, for goals,
    for coins and goods, for contracts from now on, and in all.
    """
    amount: float
    against: float


class BeforeEffect(TypedDict):
    """After the other turn a rival takes this, with that chance."""

    code: Literal["contract_first", "card_first", "place_first"]
    name: str
    seat: Seat
    chance: float


class HindersEffect(Odds):
    """A rival is less likely to get there this round."""

    code: Literal["hinders"]
    seat: Seat
    place: str


class StockEffect(TypedDict):
    """At the end of this round."""

    code: Literal["stock"]
    more: Bag
    less: Bag


class RouteEffect(TypedDict):
    code: Literal["route"]
    places: list[str]


class CardsEffect(TypedDict):
    code: Literal["cards"]
    cards: list[PlannedCard]


# What differs between their plans.
Effect = TypeAliasType(
    "Effect",
    ReachesEffect
    | CompletesEffect
    | UsesCardEffect
    | TileEffect
    | OddsEffect
    | AmountEffect
    | BeforeEffect
    | HindersEffect
    | StockEffect
    | RouteEffect
    | CardsEffect,
)


class Argument(TypedDict):
    """A cause, an effect, or the one leading to the other."""

    cause: Cause | None
    effect: Effect | None


class Comparison(TypedDict):
    lead: float
    """In points. Below 0 if this turn is the worse one."""
    margin: float
    """Of `lead`, at 95%."""
    is_close: bool
    """The two are about equal."""
    reasons: list[Argument]
    """For this turn, the weightiest first: up to three."""
    drawbacks: list[Argument]
    """The same for the other turn."""
