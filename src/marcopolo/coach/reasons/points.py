"""Something that could be said of a turn, and how much it weighs."""

from typing import NamedTuple, Unpack

from marcopolo.answers.coach import DecisionKind
from marcopolo.answers.comparisons import Details, Part, Sentence

Parts = dict[str, list[Part]]


class Point(NamedTuple):
    weight: float  # roughly the points that it explains, which only puts it in order
    kind: DecisionKind
    reason: Sentence
    obstacle: "Point | None" = None  # of an idea: how the worse turn misses it


def part(phrase: str, **details: Unpack[Details]) -> Part:
    return {**details, "phrase": phrase}


def idea(phrase: str, parts: Parts | None = None, **details: Unpack[Details]) -> Sentence:
    return {**details, "phrase": phrase, "is_fault": False, "parts": parts or {}}


def fault(phrase: str, parts: Parts | None = None, **details: Unpack[Details]) -> Sentence:
    return {**details, "phrase": phrase, "is_fault": True, "parts": parts or {}}
