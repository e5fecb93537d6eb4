"""How the better turn serves an aim, and what stands in its way after the worse one.

`misses`, `lacks` and `dice` find such links. Every figure in a fault is read from the position after the
worse turn, and none from a sample.
"""

from collections.abc import Sequence
from typing import NamedTuple

from marcopolo.answers.comparisons import Part, Sentence
from marcopolo.coach.reasons.accounts import Account
from marcopolo.coach.reasons.aims import Aim
from marcopolo.coach.reasons.futures import Contrast
from marcopolo.coach.reasons.sentences import part
from marcopolo.coach.reasons.ways import way_to
from marcopolo.coach.reasons.worth import only, worth
from marcopolo.rules import data
from marcopolo.rules.entries import Bag
from marcopolo.story import bags


class Link(NamedTuple):
    strength: float  # from 0 to 1: how surely this is what parts the two turns
    hitch: Sentence | None = None
    keep: Part | None = None  # the point of the better turn, if its moves do not show it
    by_roll: bool = False  # a bought or rerolled die does the work
    need: Part | None = None  # what the better turn's stock is for


def target(contrast: Contrast, aim: Aim) -> Part:
    if aim.kind == "space":
        return part(
            "for-trade" if rate_of(aim.name, aim.turns) else "for-card", place=contrast.city_of(aim.name)
        )
    if aim.kind == "complete":
        return part("for-contract", contracts=[aim.name])
    if aim.contract and aim.when == "now":
        return part("for-contract", contracts=[aim.contract])
    if aim.contract:
        steps = way_to(contrast.ours.after, aim.name).steps
        return part("for-step", contracts=[aim.contract], place=aim.name, n=steps)
    return part("for-journey", place=aim.name)


def rate_of(card: str, turns: Sequence[Account]) -> tuple[Bag, Bag] | None:
    """What one trade takes and gives, at a card where the samples trade."""
    trades = data.COMPONENTS["cards"][card].get("trades", ())
    paid = bags.total(turn.paid("trade") for turn in turns)
    made = max(trades, key=lambda each: worth(only(paid, *each["pay"])), default=None)
    return (made["pay"], made["get"]) if made else None
