"""The puzzles that ship, in the file that `marcopolo puzzles` writes."""

import gzip
import hashlib
from functools import cache
from importlib import resources

from pydantic import BaseModel

from marcopolo.answers.puzzles import Theme


class Mined(BaseModel, frozen=True):
    theme: Theme
    difficulty: int
    lead: float  # in points, over the tempting turn
    best: list[str]
    tempting: list[str]
    record: str

    @property
    def id(self) -> str:
        """Of the position alone, so that no later collection credits an attempt to another puzzle."""
        return hashlib.sha256(self.record.encode()).hexdigest()[:10]


class Collection(BaseModel):
    seed: int
    games: int = 0  # searched so far
    puzzles: list[Mined] = []


@cache
def shipped() -> dict[str, Mined]:
    text = gzip.decompress(resources.files(__package__).joinpath("puzzles.json.gz").read_bytes())
    return {puzzle.id: puzzle for puzzle in Collection.model_validate_json(text).puzzles}
