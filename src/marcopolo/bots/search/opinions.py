"""What the search answers. A `value` is the master's aim, in points, and lists go by seat."""

from typing import Literal, NamedTuple

from marcopolo.move import Move
from marcopolo.rules.entries import Entry
from marcopolo.rules.state import State


class Estimate(NamedTuple):
    value: float
    score: float  # the viewer's own, at the end


class Candidate(NamedTuple):
    """The rest of a decision or a turn, up to `end` or the first roll or draw."""

    moves: tuple[Move, ...]
    at_sight: Estimate  # before any look ahead
    idea: int  # the same for turns with the same main action
    outcome: int  # the same for turns that end in the same position


class Expectation(NamedTuple):
    """Every seat's expected score, in one sample."""

    scores: list[float]
    doubt: float  # the standard deviation of a lead
    work: int  # positions judged


class Look(NamedTuple):
    """One sample of how the game goes on."""

    value: float
    scores: list[float]  # at the end, with the luck of the dice taken out
    chances: list[float]  # of winning
    slope: float  # what a point adds to the viewer's chance
    plan: list[float]  # the viewer's chances of each post, the goals and Beijing, as `inputs` lists them
    work: int  # positions judged
    ending: Estimate | None  # in the last round: by the final scores alone, with their luck taken out


class Sequel(NamedTuple):
    """What happened in one sample, from the turn that it follows on."""

    journal: list[Entry]
    moves_first: int  # in the journal, which are that turn's own
    sheets: list[dict[str, int]]  # as if the game ended where the sample does
    end: State


class Deed(NamedTuple):
    round: int
    kind: Literal["travel", "step", "free_step", "post", "complete", "card"]  # `travel` begins a paid journey
    name: str  # of the place, contract or card; both ends of a step


class Playout(NamedTuple):
    """What the viewer did in a game that was played to its end."""

    deeds: list[Deed]
    score: int
    completed: int
