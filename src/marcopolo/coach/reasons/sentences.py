"""Puts reasons together from the catalogues' phrases."""

from collections.abc import Sequence
from typing import NamedTuple, Unpack

from marcopolo.answers.coach import DecisionKind
from marcopolo.answers.comparisons import Details, Part, Sentence
from marcopolo.coach.reasons.accounts import is_own_colour, pips
from marcopolo.languages import word_counts
from marcopolo.view_parts import PlayerView

Parts = dict[str, list[Part]]


class Flaw(NamedTuple):
    strength: float  # how surely this is the mistake: from 1 on it is, whatever else the turn misses
    sentence: Sentence
    kind: DecisionKind


class Story(NamedTuple):
    weight: float  # roughly the points that it explains, which only puts it in order
    kind: DecisionKind
    hitch: Flaw | None  # what keeps the worse turn from it
    wordings: list[Sentence]  # of the idea, the fullest first


def part(phrase: str, parts: Parts | None = None, **details: Unpack[Details]) -> Part:
    return {**details, "phrase": phrase, "parts": parts or {}}


def idea(phrase: str, parts: Parts | None = None, **details: Unpack[Details]) -> Sentence:
    return {**details, "phrase": phrase, "is_fault": False, "parts": parts or {}}


def fault(phrase: str, parts: Parts | None = None, **details: Unpack[Details]) -> Sentence:
    return {**details, "phrase": phrase, "is_fault": True, "parts": parts or {}}


def is_whole(words: Part) -> bool:
    """An empty bag or list would leave a blank in the sentence."""
    lists = words["parts"].values()
    values = [value for name, value in words.items() if name != "parts"]
    has_blank = any(value in ({}, []) for value in (*values, *lists))
    return not has_blank and all(is_whole(each) for parts in lists for each in parts)


def length(words: Part) -> int:
    """In English words, as the terminal has them. Every language gets the same reason."""
    counts = word_counts("en")
    lists = [
        *(
            [counts[f"amounts-{item}"] + 1 for item in bag]
            for bag in (words.get("bag", {}), words.get("other", {}))
        ),
        [2] * len(words.get("contracts", ())),
        [1 + len(die) for die in words.get("dice", ())],
        [1] * len(words.get("places", ())),
        *(list(map(length, parts)) for parts in words["parts"].values()),
    ]
    names = sum(name in words for name in ("place", "rival", "n", "m"))
    return counts[f"why-{words['phrase']}"] + names + sum(sum(each) + bool(each[1:]) for each in lists)


def dice_words(player: PlayerView, dice: Sequence[str]) -> list[Part]:
    """A player who sets the dice has no 4 to speak of, only dice."""
    if not dice:
        return []
    if dice[2:] or any("?" in die for die in (*dice, *player.dice)):
        return [part("some-dice", n=len(dice))]
    if len(dice) == 2 and dice[0] == dice[1] and is_own_colour(dice[0]):
        return [part("pair", n=pips(dice[0]))]
    return [part("your-dice", dice=list(dice))]
