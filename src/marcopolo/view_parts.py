"""The plain values that a `View` hands out. Components go by their ids."""

from typing import NamedTuple


class PlayerView(NamedTuple):
    seat: int
    character: str | None  # None until chosen
    coin: int
    camel: int
    pepper: int
    silk: int
    gold: int
    vp: int
    dice: tuple[str, ...]  # unplaced, such as "3", "w2", "b?"
    contracts: tuple[str, ...]
    completed: int
    drawer: tuple[str, ...]  # the completed contracts
    figures: tuple[str, ...]
    posts: tuple[str, ...]
    posts_left: int


class Placement(NamedTuple):
    seat: int | None  # None for a neutral die
    dice: tuple[str, ...]


class Task(NamedTuple):
    kind: str
    left: int
    source: str
