"""A saved analysis: a deal, and a tree of moves from it."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from marcopolo.answers.continuations import LineStep
from marcopolo.answers.happenings import Happening
from marcopolo.answers.positions import Position
from marcopolo.answers.reasons import Misfit
from marcopolo.answers.seats import Bot
from marcopolo.answers.tables import Stint


class Branch(LineStep):
    id: int
    parent: int
    """The move before it; 0 for the start."""
    recorded: NotRequired[Literal[True]]
    """It was made in the game that the analysis came from."""
    comment: NotRequired[str]


class WaitingMove(TypedDict):
    """It, or a move before it, no longer fits since a correction."""

    id: int
    parent: int
    seat: int
    move: str
    cards: list[str]
    recorded: bool
    comment: str
    misfit: NotRequired[Misfit]
    """Of the first in its line."""


class AnalysisStart(TypedDict):
    deal: str
    """A record's header."""
    names: list[str]
    start: Position
    opening: list[Happening]
    cards: list[str]
    """The contracts that are turned up before the first move, as in a `Branch`."""
    waiting: list[WaitingMove]


class KeptMove(TypedDict):
    """A move whose position is as it was."""

    id: int
    parent: int
    deal: NotRequired[str]


class AmendedAnalysis(AnalysisStart):
    tree: list[Branch | KeptMove]
    has_new_start: bool
    at: int
    """The move that was amended."""


class AnalysisVersion(TypedDict):
    id: str
    version: int
    """Send it back with the next change."""


class SavedAnalysis(AnalysisVersion, AnalysisStart):
    """Every position is a spectator's, but with everybody's goals, as in a replay."""

    yours: bool
    """Only its owner can change it."""
    title: str
    recording: bool
    """It follows a game on a real table."""
    seat: int | None
    """The one that its owner played."""
    bots: list[Bot | None]
    stints: list[Stint]
    """Who played at the table that it was made from."""
    tree: list[Branch]
    """Parents come first. Of the moves with one parent, the first goes on with the line."""


class AnalysisText(TypedDict):
    text: str
    """A record, with the variations and the comments."""


class LatestMove(TypedDict):
    id: int
    number: int


class MainLineResult(TypedDict):
    scores: list[int]
    winners: list[int]
    """None while somebody's goals are unknown."""
    is_guessed: bool
    """Some of its contracts were drawn at random."""
    is_whole: bool
    """It did not start at a later turn."""


class AboutAnalysis(TypedDict):
    names: list[str]
    characters: list[str | None]
    round: int
    """Where the main line ends."""
    variations: int
    latest: LatestMove
    """The last move that was added to the game's own, or else the start."""
    result: NotRequired[MainLineResult]
    """If the main line is a finished game."""


class AnalysisSummary(AboutAnalysis):
    id: str
    title: str
    uploaded: bool
    recording: bool
    updated: float
    """Seconds since 1970."""
