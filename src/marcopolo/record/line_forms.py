"""A record's lines, and the forms that several kinds of line share."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from marcopolo.record.errors import RecordError
from marcopolo.record.faults import Fault, fault
from marcopolo.record.place_names import place_of
from marcopolo.record.spelling import cased
from marcopolo.rules import data


class RecordLine(NamedTuple):
    number: int
    words: list[str]  # in their own letter case

    def error(self, found: Fault) -> RecordError:
        return found.error(self.number, " ".join(self.words))

    def refusal(self, name: str, /, **facts: int | str | list[str]) -> RecordError:
        return self.error(fault(name, **facts))


def number_in(line: RecordLine, words: Sequence[str], least: int, most: int) -> int:
    """The one number that these words of the line must be."""
    if " ".join(words) not in map(str, range(least, most + 1)):
        raise line.refusal("no_number", key=line.words[0].lower(), least=least, most=most)
    return int(words[0])


def by_place(line: RecordLine, words: Sequence[str], kind: str) -> dict[str, str]:
    """What each `place=...` says."""
    found: dict[str, str] = {}
    before: list[str] = []  # the first words of a name
    for word in re.sub(" ?([=,]) ?", r"\1", " ".join(words)).split():
        name, equals, value = word.partition("=")
        if not equals:
            before.append(word)
            continue
        place = place_of("".join([*before, name]))
        if before and not place:
            break
        if place in found:
            raise line.refusal("repeated_name", name=place)
        found[place or name] = cased(value)
        before = []
    if before:
        raise line.refusal("not_a_pair", kind=kind, text=before[0])
    return found


def amounts_in(line: RecordLine, words: Sequence[str], least: int, most: int) -> dict[str, int]:
    """Without the zeros."""
    if len(words) % 2:
        raise line.refusal("not_amounts")
    amounts: dict[str, int] = {}
    for amount, item in zip(words[::2], words[1::2], strict=True):
        if not re.fullmatch("-?[0-9]{1,6}", amount):
            raise line.refusal("bad_amount", least=least if item == "vp" else 0, most=most, text=amount)
        if item not in data.PLAIN_ITEMS:
            raise line.refusal("unknown_name", kind="item", text=item, choices=list(data.PLAIN_ITEMS))
        if int(amount):
            if item in amounts:
                raise line.refusal("repeated_name", name=item)
            amounts[item] = int(amount)
    return amounts
