"""Hints and reviews. A review is also what `marcopolo review --json` prints."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

from marcopolo.answers.basics import Bag, Die, Reveal, Seat
from marcopolo.answers.events import Event

Verdict = TypeAliasType("Verdict", Literal["best", "inaccuracy", "mistake", "blunder"])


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


class Line(TypedDict):
    """The rest of a turn, up to `end` or to the first roll or draw."""

    moves: list[str]
    events: list[Event]
    """What they do, as in a preview."""
    reveals: Reveal | None
    score: float
    """The player's expected final score."""
    facts: list[Fact]
    """The weightiest first: one to three."""


class HintedLine(Line):
    behind: float
    """The points lost against the first plan, counting the effect on rivals."""


class Hint(TypedDict):
    plans: list[HintedLine]
    """Best first."""


class ReviewedTurn(TypedDict):
    seat: Seat
    round: int
    move: int
    """The number of its first move, from 1: the turn starts from the position after `move - 1` moves."""
    played: list[str]
    """All its moves, rolls included."""
    events: list[Event]
    loss: float
    """Points lost against the best turn, on what the player knew. 0 when within the noise."""
    verdict: Verdict
    better: list[str]
    """Playable from the turn's start. Empty if the turn was best."""
    better_line: Line | None
    """The same, with its events and reasons."""


class Luck(TypedDict):
    """Points that the player's own rolls and draws gave, against average ones. May be below 0."""

    dice: float
    draws: float


class ReviewedPlayer(TypedDict):
    seat: Seat
    character: str | None
    name: str
    """Empty for none."""
    loss: float
    """The sum over the player's turns."""
    mean_loss: float
    costliest: list[int]
    """Up to three indexes into `turns`, costliest first."""
    luck: Luck


class ChartPoint(TypedDict):
    """Each seat's expected final score after so many `moves`. At the end, the real scores."""

    moves: int
    round: int
    scores: list[float]


class Review(TypedDict):
    turns: list[ReviewedTurn]
    players: list[ReviewedPlayer]
    chart: list[ChartPoint]


class ReviewProgress(TypedDict):
    done: int
    total: int
    """0 until the work has begun."""
    review: Review | None
