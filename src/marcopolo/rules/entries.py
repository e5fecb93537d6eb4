"""What the kernel tells, as plain values. Seats count from 1 here, and components go by their ids."""

from typing import NamedTuple

from marcopolo.rules import data
from marcopolo.rules.terms import sources, spaces

Bag = dict[str, int]  # only amounts above 0


class Source(NamedTuple):
    kind: str
    id: str = ""


_PARTS = {
    sources.SPACE: ("space", spaces.NAMES),
    sources.CARD: ("card", data.CARDS),
    sources.CONTRACT: ("contract", data.CONTRACTS),
    sources.PLACE: ("town", data.PLACES),
    sources.TILE: ("tile", data.TILES),
    sources.POST: ("post", tuple(map(str, range(sources.CHARACTER - sources.POST)))),
    sources.CHARACTER: ("character", data.CHARACTERS),
}
# By the numbers of `terms.sources`.
SOURCES = dict(enumerate(map(Source, sources.NAMES))) | {
    number: Source(kind, name)
    for first, (kind, names) in _PARTS.items()
    for number, name in enumerate(names, first)
}


class Played(NamedTuple):
    seat: int
    move: int


class Rolled(NamedTuple):
    seat: int
    dice: list[int]
    why: str


class Paid(NamedTuple):
    seat: int
    bag: Bag
    why: str
    to: int | None  # None for the bank


class Gained(NamedTuple):
    seat: int
    bag: Bag  # with what is owed
    source: Source
    place: str | None  # where the new post stands that earned it
    is_income: bool


class Picked(NamedTuple):
    seat: int
    contract: str
    place: int


class Drew(NamedTuple):
    seat: int
    contract: str | None  # None if the state has not seen it


class TookBlackDie(NamedTuple):
    seat: int
    bought: bool


class Traded(NamedTuple):
    seat: int
    card: str
    pay: Bag
    get: Bag


class Posted(NamedTuple):
    seat: int
    place: str
    moved_from: str | None
    tile: str | None
    reward: Bag
    beijing_vp: int


class RoundBegan(NamedTuple):
    round: int
    seat: int
    offer: list[str]


class TurnBegan(NamedTuple):
    seat: int


class Refilled(NamedTuple):
    offer: list[str]


class Ended(NamedTuple):
    pass


Entry = (Played | Rolled | Paid | Gained | Picked | Drew | TookBlackDie | Traded | Posted) | (
    RoundBegan | TurnBegan | Refilled | Ended
)


class WhyNot(NamedTuple):
    """Why something cannot be used."""

    code: str
    needs: int = 0  # dice, a die's value or a fee
    lacks: Bag | None = None
