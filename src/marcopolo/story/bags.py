"""Sums on bags. A bag holds only amounts above 0."""

from collections.abc import Iterable
from typing import Any

from marcopolo.rules.data import ITEMS, PLAIN_ITEMS
from marcopolo.view_parts import PlayerView

Bag = dict[str, int]
Json = dict[str, Any]


def stock(player: PlayerView) -> Bag:
    return {item: getattr(player, item) for item in PLAIN_ITEMS}


def total(bags: Iterable[Bag]) -> Bag:
    amounts = dict.fromkeys(ITEMS, 0)
    for bag in bags:
        for item, amount in bag.items():
            amounts[item] += amount
    return {item: amount for item, amount in amounts.items() if amount > 0}


def times(bag: Bag, count: int) -> Bag:
    return {item: amount * count for item, amount in bag.items() if count}


def less(bag: Bag, other: Bag) -> Bag:
    return {item: left for item, amount in bag.items() if (left := amount - other.get(item, 0)) > 0}


def lacks(cost: Bag, held: Bag) -> Bag:
    """What is missing to pay a cost. Points can always be paid."""
    missing = less(cost, held)
    missing.pop("vp", None)
    return missing


def smallest(bags: Iterable[Bag]) -> Bag:
    return min(bags, key=lambda bag: sum(bag.values()))


def plain(bag: Bag) -> Bag:
    return {item: amount for item, amount in bag.items() if item in PLAIN_ITEMS}


def owed(bag: Bag) -> Bag:
    return {item: amount for item, amount in bag.items() if item not in PLAIN_ITEMS}


def read_bag(words: list[str]) -> Bag:
    return {item: int(amount) for amount, item in zip(words[::2], words[1::2], strict=True)}


def write_bag(bag: Bag) -> str:
    return " ".join(f"{amount} {item}" for item, amount in total([bag]).items())
