"""How hard a bot thinks. All limits are in work, never in time, so that a seed fixes its moves."""

from typing import NamedTuple

from marcopolo.game import COMPILED


class Style(NamedTuple):
    width: int  # of the turn search
    is_quick: bool = True  # see `candidates`
    budget: int = 20_000 if COMPILED else 2_000  # positions for one turn search
    lines: int = 1  # kept for the look-ahead or for slips
    per_idea: int = 1
    margin: float = 0.0  # in points behind the best line
    slip: float = 0.0  # how far it misjudges a line, in points
    samples: int = 0
    opening_samples: int = 12  # for `choose` and `keep`
    look_budget: int = 110_000 if COMPILED else 3_000  # positions for one look-ahead
