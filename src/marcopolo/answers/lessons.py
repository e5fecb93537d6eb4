"""The lessons. Each is played through the routes of puzzles."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

LessonName = TypeAliasType(
    "LessonName",
    Literal[
        "contracts",
        "incomes",
        "fees",
        "low_dice",
        "black_dice",
        "cards",
        "blocking",
        "beijing",
        "most_contracts",
        "goals",
        "characters",
    ],
)


class Habits(TypedDict):
    """By how many points each leaves a bot further behind its rival."""

    no_contracts: float
    no_travel: float
    no_early_town: float
    no_fees: float
    no_black_dice: float
    no_cards: float


class Observations(TypedDict):
    """Of bots that play freely. Amounts are for one player and one game."""

    fees: float
    black_dice: float
    """Those that were bought."""
    low_at_khan: float
    """The share of 1s and 2s among the dice at the Khan and on Coins."""
    low_at_bazaar: float
    in_beijing: float
    """The share of players who have a post there."""
    from_beijing: float
    """Their points for the slot and for goods."""
    most_contracts_wins: float
    """The share of games won by a player who alone completed the most."""
    poorer_goals: float
    """The share of players who keep another pair of goals than that with the most points."""


class CharacterFigures(TypedDict):
    """The mean of what a character's plan speaks of, for that character and for all the others."""

    own: float
    others: float


class Measurements(TypedDict):
    games: int
    """Played with each habit, and again without."""
    habits: Habits
    margin: float
    """The widest among the habits, at 95%."""
    observed: Observations
    leads: dict[str, float]
    """By lesson: what the answer gains on the tempting turn."""
    characters: dict[str, CharacterFigures]


class ListedLesson(TypedDict):
    name: LessonName
    puzzle: str
    """The id of its position."""
    is_done: bool


class Course(TypedDict):
    lessons: list[ListedLesson]
    measured: Measurements
