"""A saved analysis: a deal, and a tree of moves from it."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from marcopolo.answers.happenings import Happening
from marcopolo.answers.lines import LineStep
from marcopolo.answers.positions import Position
from marcopolo.answers.seats import Bot


class Branch(LineStep):
    id: int
    parent: int
    """The move before it; 0 for the start."""
    recorded: NotRequired[Literal[True]]
    """It was made in the game that the analysis came from."""


class AnalysisVersion(TypedDict):
    id: str
    version: int
    """Send it back with the next change."""


class SavedAnalysis(AnalysisVersion):
    """Every position is a spectator's, but with everybody's goals, as in a replay."""

    yours: bool
    """Only its owner can change it."""
    title: str
    deal: str
    """A record's header."""
    names: list[str]
    bots: list[Bot | None]
    start: Position
    opening: list[Happening]
    tree: list[Branch]
    """Parents come first. Of the moves with one parent, the first goes on with the line."""


class LatestMove(TypedDict):
    id: int
    number: int


class AboutAnalysis(TypedDict):
    names: list[str]
    characters: list[str | None]
    round: int
    """Where the main line ends."""
    variations: int
    latest: LatestMove
    """The last move that was added to the game's own, or else the start."""


class AnalysisSummary(AboutAnalysis):
    id: str
    title: str
    uploaded: bool
    updated: float
    """Seconds since 1970."""
