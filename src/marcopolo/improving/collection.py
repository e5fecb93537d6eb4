"""The puzzles that ship, in the file that `marcopolo puzzles` writes."""

import hashlib
from functools import cache
from importlib import resources

from pydantic import BaseModel

from marcopolo.answers.puzzles import Theme


class Mined(BaseModel, frozen=True):
    theme: Theme
    difficulty: int
    lead: float  # in points, over the best turn with another main action
    best: list[str]
    record: str

    @property
    def id(self) -> str:
        """What players have solved stays solved in a later collection that has the same position."""
        return hashlib.sha256(self.record.encode()).hexdigest()[:10]


class Collection(BaseModel):
    seed: int
    games: int = 0  # searched so far
    puzzles: list[Mined] = []


@cache
def shipped() -> dict[str, Mined]:
    text = resources.files(__package__).joinpath("puzzles.json").read_bytes()
    return {puzzle.id: puzzle for puzzle in Collection.model_validate_json(text).puzzles}
