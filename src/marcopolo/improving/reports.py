"""What is kept of the review of one seat. It is stored as JSON, so fields may only be added."""

from statistics import fmean

from pydantic import BaseModel

from marcopolo.answers.coach import DecisionKind


class Mistake(BaseModel, frozen=True):
    moves: int  # made before it
    loss: float
    played: list[str]
    best: list[str]


class Judged(BaseModel, frozen=True):
    """A turn, or in round 0 the choice of a character or of goals."""

    round: int
    kind: DecisionKind
    loss: float
    mistake: Mistake | None = None
    moves: int | None = None  # made before it


class Report(BaseModel, frozen=True):
    decisions: list[Judged]
    is_partial: bool = False

    @property
    def turns(self) -> list[Judged]:
        return [each for each in self.decisions if each.round]

    @property
    def loss(self) -> float:
        """A turn."""
        return fmean([turn.loss for turn in self.turns] or [0])

    @property
    def mistakes(self) -> list[Mistake]:
        """Costliest first. Who overlooks the same turn several times in a round gets one puzzle for it."""
        found = [(each.round, each.mistake) for each in self.decisions if each.mistake]
        distinct: dict[tuple[int, frozenset[str]], Mistake] = {}
        for round, mistake in sorted(found, key=lambda each: -each[1].loss):
            distinct.setdefault((round, frozenset(mistake.best)), mistake)
        return list(distinct.values())
