"""From the ways in which people type a move to the one way in which it is written."""

import re

from marcopolo.record.lookalikes import words_of
from marcopolo.record.place_names import places_in
from marcopolo.rules import data

_COMPONENT = re.compile(r"[cgikst][0-9]+\??")
_COLOUR_ORDER = {"w": 1, "b": 2}
_ITEM_ORDER = {item: place for place, item in enumerate(data.ITEMS)}


def cased(word: str) -> str:
    """Ids such as C9 in capitals, and any other word in small letters."""
    word = word.lower()
    return word.upper() if _COMPONENT.fullmatch(word) else word


def normal_form(text: str) -> str:
    """A move without its seat, as a writer spells it. What is no move comes back merely tidied."""
    words = [cased(word) for word in words_of(text.strip("\r\n"))]
    match words:
        case ["roll", *dice]:
            words[1:] = sorted(dice, key=die_order)
        case ["keep", *goals]:
            words[1:] = sorted(goals, key=lambda goal: (len(goal), goal))
        case ["take", *bag]:
            words[1:] = _sorted_bag(bag)
        case ["trade", *bags] if "for" in bags:
            middle = bags.index("for")
            words[1:] = [*_sorted_bag(bags[:middle]), "for", *_sorted_bag(bags[middle + 1 :])]
        case ["step" | "relocate" | "income", *names]:
            words[1:] = places_in(names)
        case _ if "with" in words:
            first = words.index("with") + 1
            words[first:] = sorted(words[first:], key=die_order)
    return " ".join(words)


def die_order(die: str) -> tuple[int, str]:
    """Own colour, white, black, each rising."""
    return _COLOUR_ORDER.get(die[0], 0), die


def _sorted_bag(words: list[str]) -> list[str]:
    if len(words) % 2 or not all(item in _ITEM_ORDER for item in words[1::2]):
        return words
    pairs = sorted(zip(words[::2], words[1::2], strict=True), key=lambda pair: _ITEM_ORDER[pair[1]])
    return [word for pair in pairs for word in pair]
