"""What `analysis` answers. `value` is the master's aim, and `score` the player's own expected final score."""

from typing import NamedTuple

from marcopolo.move import Move


class Plan(NamedTuple):
    moves: tuple[Move, ...]
    value: float
    score: float


class Outlook(NamedTuple):
    value: float
    score: float
