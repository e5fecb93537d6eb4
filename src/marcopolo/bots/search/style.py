"""How hard a bot thinks. All limits are in work, never in time, so that a seed fixes its moves."""

from typing import NamedTuple

from marcopolo.game import COMPILED


class Style(NamedTuple):
    width: int  # of the turn search
    is_quick: bool = True  # see `candidates`
    budget: int = 20_000 if COMPILED else 2_000  # positions for one turn search
    lines: int = 1  # kept for glances or for slips
    per_idea: int = 1
    margin: float = 0.0  # in points behind the best line
    slip: float = 0.0  # how far it misjudges a line, in points
    glances: int = 0  # positions for glancing ahead from its lines
    samples: int = 0  # with any, it plays what a `Search` with so many ranks first
