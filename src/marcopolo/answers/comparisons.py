"""Why one turn is better than another, as phrases of the catalogues with what fills them."""

from typing import Required

from typing_extensions import TypedDict

from marcopolo.answers.basics import Bag, Die, Seat, Space


class Details(TypedDict, total=False):
    """What a phrase speaks of. Each phrase has those that it needs."""

    n: int
    m: int
    place: str
    places: list[str]
    contracts: list[str]
    bag: Bag
    other: Bag
    dice: list[Die]
    space: Space
    rival: Seat


class Part(Details, total=False):
    """Some words within a sentence, such as "take 3 pepper at the bazaar"."""

    phrase: Required[str]
    """Its key in the catalogues."""
    parts: Required[dict[str, list["Part"]]]
    """By name, the lists of shorter phrases within it."""


class Sentence(Part):
    """One sentence."""

    is_fault: bool
    """It says what the worse turn does wrong. Otherwise it gives the idea of the better one."""


class Comparison(TypedDict):
    lead: float
    """In points. Below 0 if this turn is the worse one."""
    margin: float
    """Of `lead`, at 95%."""
    is_close: bool
    """The two are about equal."""
    reasons: list[Sentence]
    """For this turn: what the other does wrong, and then this one's idea. Either may be missing."""
    drawbacks: list[Sentence]
    """The same for the other turn."""
