"""What a player is likely to do from here to the end. A `chance` is from 0 to 1."""

from typing_extensions import TypedDict

from marcopolo.answers.basics import Bag, FromTo


class PlannedPost(TypedDict):
    place: str
    chance: float
    round: int
    by_round: list[float]
    """The chance of having placed it by the end of each of the five rounds."""


class PlannedStep(FromTo):
    round: int
    chance: float


class PlannedLeg(TypedDict):
    """What a route does in one round."""

    round: int
    steps: list[FromTo]
    free_steps: int
    """So many of them come from contracts, cards and the like, and have no fare."""
    posts: list[str]
    cost: Bag
    """Fares and tolls."""


class PlannedRoute(TypedDict):
    """As travelled in one of the games played out. It stands for all that opened much the same posts."""

    legs: list[PlannedLeg]
    cost: Bag
    games: int
    chance: float
    score: float
    """The player's expected final score."""


class PlannedGoal(TypedDict):
    goal: str
    chance: float


class PlannedContract(TypedDict):
    contract: str
    chance: float
    games: int
    """It was completed in so many of those that were played out."""
    round: int
    """The likeliest."""


class PlannedCard(TypedDict):
    card: str
    place: str
    uses: float


class Plan(TypedDict):
    routes: list[PlannedRoute]
    """One to three that differ, likeliest first."""
    games: int
    """So many were played out."""
    route: list[PlannedPost]
    """The posts of the likeliest route, in their order."""
    steps: list[PlannedStep]
    """Its roads."""
    goals: list[PlannedGoal]
    """Each of the player's goal cards, with the chance of scoring it."""
    beijing: list[float]
    """The chance of ending on each slot, best first."""
    completed: float
    """The contracts completed by the end, with those that are already."""
    contracts: list[PlannedContract]
    """Those now in sight that may be completed, likeliest first."""
    cards: list[PlannedCard]
    """The city cards, most used first."""
