"""Sums on bags. A bag holds only amounts above 0."""

from collections.abc import Iterable

from marcopolo.rules.data import ITEMS, PLAIN_ITEMS
from marcopolo.rules.entries import Bag, Entry, Paid
from marcopolo.view_parts import PlayerView


def stock(player: PlayerView) -> Bag:
    return {item: getattr(player, item) for item in PLAIN_ITEMS}


def total(bags: Iterable[Bag]) -> Bag:
    amounts = dict.fromkeys(ITEMS, 0)
    for bag in bags:
        for item, amount in bag.items():
            amounts[item] += amount
    return {item: amount for item, amount in amounts.items() if amount > 0}


def less(bag: Bag, other: Bag) -> Bag:
    return {item: left for item, amount in bag.items() if (left := amount - other.get(item, 0)) > 0}


def paid(journal: Iterable[Entry], why: str | None = None) -> Bag:
    return total(entry.bag for entry in journal if isinstance(entry, Paid) and why in (None, entry.why))
