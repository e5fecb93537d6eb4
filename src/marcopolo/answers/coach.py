"""Analyses, hints and reviews. A review is also what `marcopolo review --json` prints."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

from marcopolo.answers.basics import Reveal, Seat
from marcopolo.answers.comparisons import Comparison, Sentence
from marcopolo.answers.happenings import Happening
from marcopolo.answers.plans import Plan

Verdict = TypeAliasType("Verdict", Literal["best", "inaccuracy", "mistake", "blunder"])
DecisionKind = TypeAliasType(
    "DecisionKind", Literal["draft", "goals", "income", "travel", "contracts", "cards", "bazaar", "dice"]
)


class CoachLine(TypedDict):
    """The rest of a turn, up to `end` or to the first roll or draw."""

    moves: list[str]
    names: list[str]
    """What the first of them names, such as a character or two goals."""
    events: list[Happening]
    """What they do, as in a preview."""
    reveals: Reveal | None
    score: float
    """The player's expected final score."""
    comparison: Comparison | None
    """The best turn against the second, any other against the best, a review's against the turn played."""


class HintedLine(CoachLine):
    behind: float
    """The points lost against the first plan, counting the effect on rivals."""
    margin: float
    """Of `behind`, at 95%."""
    kind: DecisionKind
    chance: float
    """Of winning."""
    plan: Plan | None
    """Like `comparison`, null in a hint's first answer."""


class Hint(TypedDict):
    plans: list[HintedLine]
    """Best first."""


class Correction(TypedDict):
    """A choice that lost points, beside the better one."""

    kind: DecisionKind
    """What the fault is about."""
    events: list[Happening]
    """What the choice did."""
    better_line: CoachLine


class Remark(Correction):
    """The costliest choice of a turn under way that loses more than 3 points."""

    moves: int
    """It was made after so many of the game's moves."""
    points: float
    """Lost by the whole turn, as a review will count them."""


class Tutored(TypedDict):
    remark: Remark | None
    """Null if the turn is sound, or cannot be ended yet."""


class Analysed(TypedDict):
    """A position, as one seat can tell."""

    seat: Seat | None
    effort: float
    scores: list[float]
    """By seat: the expected final score."""
    chances: list[float]
    """By seat: the chance of winning."""
    margins: list[float]
    """Of `chances`, at 95%."""
    turns: list[HintedLine]
    """Best first. Empty unless the seat decides."""
    plan: Plan | None
    """The seat's, with best play. Null for a spectator."""


class ReviewedTurn(TypedDict):
    seat: Seat
    round: int
    move: int
    """The number of its first move, from 1: the turn starts from the position after `move - 1` moves."""
    played: list[str]
    """All its moves, rolls included."""
    events: list[Happening]
    loss: float
    """Points lost against the best turn, on what the player knew. 0 when within the noise."""
    verdict: Verdict
    kind: DecisionKind
    """What the turn was about; if it lost points, what the fault was about."""
    better: list[str]
    """Playable from the turn's start. Empty if the turn was best."""
    better_line: CoachLine | None
    """The same, with its events and reasons."""


class ReviewedOpening(TypedDict):
    """A `choose` or a `keep`."""

    seat: Seat
    move: int
    """Its number in the record, from 1."""
    played: list[str]
    names: list[str]
    """The character or the goals."""
    loss: float
    verdict: Verdict
    kind: DecisionKind
    better: list[str]
    """The better move. Empty if the choice was best."""
    better_line: CoachLine | None


class Swing(TypedDict):
    """A large change in a seat's prospects between two of its turns, and what caused most of it."""

    seat: Seat
    round: int
    since: int
    until: int
    """Both in moves made, as in the chart."""
    points: float
    """The change in the seat's expected final score."""
    chances: list[float]
    """Of winning, before and after."""
    cause: Literal["turn", "roll"]
    by: Seat
    move: int
    """The number of the roll, or of the turn's first move."""
    events: list[Happening]
    lost: Sentence | None
    """What that turn cost the seat."""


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
    """Each seat's expected score and chance of winning after so many `moves`. At the end, the result."""

    moves: int
    round: int
    seat: Seat | None
    """Who is to move, and from whose view it is seen. Null at the end."""
    scores: list[float]
    chances: list[float]


class Review(TypedDict):
    turns: list[ReviewedTurn]
    players: list[ReviewedPlayer]
    chart: list[ChartPoint]
    openings: list[ReviewedOpening]
    swings: list[Swing]


class ReviewProgress(TypedDict):
    done: int
    total: int
    """0 until the work has begun."""
    turns: list[ReviewedTurn]
    """Until the review is there: the turns judged so far, in order, but for the `known` first."""
    review: Review | None
