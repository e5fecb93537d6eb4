"""Rough prices in points. They only decide which of several true things is said."""

from collections.abc import Iterable

from marcopolo.rules import data
from marcopolo.rules.entries import Bag
from marcopolo.rules.terms.sizes import ROUNDS
from marcopolo.story import bags
from marcopolo.story.components import CONTRACTS

BLACK_DIE: Bag = data.COMPONENTS["prices"]["black_die"]
_ITEMS = {
    "coin": 0.25, "camel": 0.55, "pepper": 0.55, "silk": 0.75, "gold": 1.0, "vp": 1.0, "good": 1.0,
    "two_goods": 1.7, "income": 1.6, "any_income": 2.8, "contract": 1.0, "black_die": 2.0, "move": 1.5,
}  # fmt: skip
_LAST_ROUND = 0.6  # of its price, for anything but points
GOODS = ("pepper", "silk", "gold")


def worth(bag: Bag, round_number: int = 1) -> float:
    share = _LAST_ROUND if round_number == ROUNDS else 1.0
    return sum(_ITEMS[item] * amount * (1.0 if item == "vp" else share) for item, amount in bag.items())


def only(bag: Bag, *items: str) -> Bag:
    return {item: amount for item, amount in bag.items() if item in items}


def cost_of(contracts: Iterable[str]) -> Bag:
    return bags.total(CONTRACTS[name]["cost"] for name in contracts)
