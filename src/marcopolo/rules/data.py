"""The components as shipped, and the names behind the kernel's numbers."""

import json
import os
from typing import Any

from marcopolo.rules.terms import characters

with open(os.path.join(os.path.dirname(__file__), "components.json"), encoding="utf-8") as _file:
    COMPONENTS: dict[str, Any] = json.load(_file)

# The first four are the seats of a first game.
CHARACTERS: tuple[str, ...] = tuple(COMPONENTS["characters"])
# Only these are dealt at random, so that a seed keeps its deal when a character is added.
BASE_CHARACTERS = CHARACTERS[: characters.BASE]
FEES = ("opponent", "bank")
PLAIN_ITEMS = ("coin", "camel", "pepper", "silk", "gold", "vp")
ITEMS = (*PLAIN_ITEMS, "good", "two_goods", "income", "any_income", "contract", "black_die", "move")


def _places(*kinds: str) -> tuple[str, ...]:
    return tuple(name for name, place in COMPONENTS["places"].items() if place["kind"] in kinds)


CITIES = _places("city")
TOWNS = _places("town")
# Places that take posts come first, so that a set of posts is a small bit mask.
PLACES = (*CITIES, *TOWNS, *_places("beijing"), *_places("start"), *_places("oasis"))
BAZAAR_ROWS: tuple[str, ...] = tuple(COMPONENTS["bazaar"])
INCOMES: tuple[str, ...] = tuple(COMPONENTS["incomes"])
TILES: tuple[str, ...] = tuple(COMPONENTS["tiles"])
CARDS: tuple[str, ...] = tuple(COMPONENTS["cards"])
PILE_CONTRACTS: tuple[str, ...] = tuple(COMPONENTS["contracts"])
STARTING_CONTRACTS: tuple[str, ...] = tuple(COMPONENTS["starting_contracts"])
CONTRACTS = (*PILE_CONTRACTS, *STARTING_CONTRACTS)
GOALS: tuple[str, ...] = tuple(COMPONENTS["goals"])
