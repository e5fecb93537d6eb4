"""What a turn does, in brief. Comparisons say why that matters."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

from marcopolo.answers.basics import Bag, Die


class ContractFact(TypedDict):
    code: Literal["completes", "takes_contract"]
    contract: str
    vp: int


class ReachesGoalFact(TypedDict):
    code: Literal["reaches_goal"]
    place: str


class PointsFact(TypedDict):
    code: Literal["reaches_beijing", "scores"]
    """scores: from cards, towns and posts."""
    vp: int


class RewardFact(TypedDict):
    code: Literal["opens_income", "takes_tile"]
    place: str
    bag: Bag


class OpensCardsFact(TypedDict):
    code: Literal["opens_cards"]
    place: str
    cards: list[str]


class NearsGoalFact(TypedDict):
    code: Literal["nears_goal"]
    place: str
    steps: int
    """Still to go."""


class EnablesFact(TypedDict):
    """The contract can now be paid for."""

    code: Literal["enables"]
    contract: str


class SuppliesFact(TypedDict):
    code: Literal["supplies"]
    contract: str
    bag: Bag
    """Part of what it lacked."""


class GainsFact(TypedDict):
    code: Literal["gains"]
    bag: Bag


class RerollsFact(TypedDict):
    code: Literal["rerolls"]
    die: Die


class ChoosesFact(TypedDict):
    code: Literal["chooses"]
    character: str


class KeepsFact(TypedDict):
    code: Literal["keeps"]
    goals: list[str]
    most_vp: int


class PlainFact(TypedDict):
    code: Literal["extra_die", "starts_next_round", "saves"]
    """saves: nothing more is worth its price."""


# A fact that speaks for a plan.
Fact = TypeAliasType(
    "Fact",
    ContractFact
    | ReachesGoalFact
    | PointsFact
    | RewardFact
    | OpensCardsFact
    | NearsGoalFact
    | EnablesFact
    | SuppliesFact
    | GainsFact
    | RerollsFact
    | ChoosesFact
    | KeepsFact
    | PlainFact,
)
