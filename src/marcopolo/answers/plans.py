"""What a player is likely to do from here to the end. A `chance` is from 0 to 1."""

from typing_extensions import TypedDict

from marcopolo.answers.basics import FromTo


class PlannedPost(TypedDict):
    place: str
    chance: float
    round: int
    """The likeliest."""
    by_round: list[float]
    """The chance of having placed it by the end of each of the five rounds."""


class PlannedStep(FromTo):
    round: int
    chance: float


class PlannedGoal(TypedDict):
    goal: str
    chance: float


class PlannedContract(TypedDict):
    contract: str
    chance: float
    round: int
    """The likeliest."""


class PlannedCard(TypedDict):
    card: str
    place: str
    uses: float


class Plan(TypedDict):
    route: list[PlannedPost]
    """The posts still to be placed, in their likely order. The unlikely ones too: see `chance`."""
    steps: list[PlannedStep]
    """The roads taken, round by round."""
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
