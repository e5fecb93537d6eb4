"""Puts reasons together from the catalogues' phrases."""

from collections.abc import Sequence
from typing import Unpack

from marcopolo.answers.comparisons import Details, Part, Sentence
from marcopolo.coach.reasons.accounts import is_own_colour, pips
from marcopolo.view_parts import PlayerView

Parts = dict[str, list[Part]]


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


def dice_words(player: PlayerView, dice: Sequence[str]) -> list[Part]:
    """A player who sets the dice has no 4 to speak of, only dice."""
    if dice[2:] or any("?" in die for die in (*dice, *player.dice)):
        return [part("some-dice", n=len(dice))]
    if len(dice) == 2 and dice[0] == dice[1] and is_own_colour(dice[0]):
        return [part("pair", n=pips(dice[0]))]
    return [part("your-dice", dice=list(dice))]
