"""How a player does from game to game. A `loss` is in points a turn, as a review's `mean_loss`."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

from marcopolo.answers.coach import DecisionKind
from marcopolo.answers.puzzles import Backlog, GameKind
from marcopolo.answers.seats import Aid, Bot

# "partial": it went on from a record, or a bot played much of it.
# "provisional": it was entered with unknown goals, or with contracts drawn at random.
GameMark = TypeAliasType("GameMark", Aid | Literal["partial", "provisional"])


class Level(TypedDict):
    """On the ladder: 1 is the novice, 5 the master, and 0 the floor. `low` and `high` are at 95%."""

    rung: float
    low: float
    high: float
    loss: float
    games: int


class ReviewedGame(TypedDict):
    table: str
    kind: GameKind
    ended: float
    character: str
    rivals: list[Bot | None]
    """Null for a person."""
    score: int
    won: bool
    loss: float
    mistakes: int
    """Those that became puzzles."""
    marks: list[GameMark]
    """A game with any is kept out of the level."""
    level: Level | None
    """After this game, if it counts and enough have."""


class Results(TypedDict):
    name: str
    """A character, or a number of players."""
    games: int
    wins: int
    score: float
    loss: float


class RoundLoss(TypedDict):
    round: int
    loss: float


class KindLoss(TypedDict):
    kind: DecisionKind
    points: float
    """A game."""
    share: float


class Progress(Backlog):
    games: list[ReviewedGame]
    """Oldest first."""
    fewest_games: int
    """Nothing is to be concluded from fewer."""
    level: Level | None
    has_ladder: bool
    """False where the engine is not compiled: the bots' losses were measured with a better coach."""
    characters: list[Results]
    player_counts: list[Results]
    recent_games: int
    """How many games `rounds`, `kinds` and `costliest` are from. They are empty with too few."""
    rounds: list[RoundLoss]
    kinds: list[KindLoss]
    """Costliest first."""
    costliest: list[DecisionKind]
    """Where the most points go: two kinds if the games cannot tell them apart."""
    opponent: Bot
    """The one to play next."""
