"""Something that could be said of a turn, and how much it weighs."""

from typing import NamedTuple, Unpack, cast

from marcopolo.answers.coach import DecisionKind
from marcopolo.answers.comparisons import Details, Part, Sentence

Parts = dict[str, list[Part]]


class Point(NamedTuple):
    weight: float  # roughly the points that it explains, which only puts it in order
    kind: DecisionKind
    reason: Sentence
    obstacle: "Point | None" = None  # of an idea: how the worse turn misses it


def is_whole(words: Part) -> bool:
    """An empty bag or list would leave a blank in the sentence."""
    lists = cast(Parts, words.get("parts", {}))
    values = [value for name, value in words.items() if name != "parts"]
    has_blank = any(value in ({}, []) for value in (*values, *lists.values()))
    return not has_blank and all(is_whole(each) for parts in lists.values() for each in parts)


def part(phrase: str, **details: Unpack[Details]) -> Part:
    return {**details, "phrase": phrase}


def idea(phrase: str, parts: Parts | None = None, **details: Unpack[Details]) -> Sentence:
    return {**details, "phrase": phrase, "is_fault": False, "parts": parts or {}}


def fault(phrase: str, parts: Parts | None = None, **details: Unpack[Details]) -> Sentence:
    return {**details, "phrase": phrase, "is_fault": True, "parts": parts or {}}
