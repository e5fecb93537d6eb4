"""The places in a set-up that each hold one component."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from marcopolo.record.deal import TAKEN
from marcopolo.rules import data
from marcopolo.rules.terms import sizes

if TYPE_CHECKING:
    from marcopolo.answers.setups import PositionSetup, Setup


class Slot(NamedTuple):
    field: str
    kind: str  # one of `faults.KINDS`
    choices: tuple[str, ...]
    holder: Any  # the list or dictionary of the set-up
    key: int | str
    may_be_unknown: bool

    @property
    def name(self) -> str | None:
        held: str | None = self.holder[self.key]
        return held

    def put(self, name: str | None) -> None:
        self.holder[self.key] = name


def _each(
    field: str, holder: Any, kind: str, choices: tuple[str, ...], unknown: bool = False
) -> Iterator[Slot]:
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield Slot(f"{field}.{key}", kind, choices, holder, key, unknown)


def slots(setup: "Setup") -> Iterator[Slot]:
    position = setup["position"]
    yield from _each("characters", setup["characters"], "character", data.CHARACTERS)
    yield from _each("draft", setup["draft"], "character", data.CHARACTERS)
    yield from _each("incomes", setup["incomes"], "income", data.INCOMES)
    # A city with a post has lost its tile, and nobody need say so.
    gone = {place for seat in position["seats"] for place in seat["posts"]} if position else set()
    for slot in _each("tiles", setup["tiles"], "tile", data.TILES):
        if not (position and slot.name == TAKEN) and not (slot.name is None and slot.key in gone):
            yield slot
    for city, cards in setup["cards"].items():
        yield from _each(f"cards.{city}", cards, "card", data.CARDS)
    yield from _each("starting", setup["starting"], "starting", data.STARTING_CONTRACTS)
    if position:
        yield from open_contracts(position)
    for pile, contracts in enumerate(setup["piles"]):
        yield from _each(f"piles.{pile}", contracts, "contract", data.PILE_CONTRACTS, pile > 0)
    discardable = data.CONTRACTS if position else data.PILE_CONTRACTS
    yield from _each("special", setup["special"] or [], "contract", discardable, True)
    for seat, goals in enumerate(setup["goals"]):
        yield from _each(f"goals.{seat}", goals, "goal", data.GOALS, True)


def open_contracts(position: "PositionSetup") -> Iterator[Slot]:
    yield from _each("position.row", position["row"], "contract", data.CONTRACTS)
    yield from _each("position.under", position["under"], "contract", data.CONTRACTS)
    for at, seat in enumerate(position["seats"]):
        yield from _each(f"position.seats.{at}.contracts", seat["contracts"], "contract", data.CONTRACTS)
        yield from _each(
            f"position.seats.{at}.completed", seat["completed"], "contract", data.CONTRACTS, True
        )


def contracts_left(position: "PositionSetup") -> int:
    """The most that can be face down. An unnamed one may be one of the starting contracts."""
    names = [slot.name for slot in open_contracts(position)]
    from_piles = sum(name in data.PILE_CONTRACTS for name in names)
    return len(data.PILE_CONTRACTS) - max(from_piles, len(names) - len(position["seats"]))


def contracts_in_piles(position: "PositionSetup") -> int:
    return sizes.ROW * (sizes.ROUNDS - position["round"])
