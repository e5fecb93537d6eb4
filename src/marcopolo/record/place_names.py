"""From places as the page names them, in any language, to their ids."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from marcopolo.languages import LANGUAGES, plain_section
from marcopolo.rules import data

_IGNORED = re.compile("[ '`\u2018\u2019\u02bc\u2032\u2010-\u2015\u0300-\u036f-]")  # with accents


def _folded(name: str) -> str:
    return _IGNORED.sub("", unicodedata.normalize("NFKD", name)).lower()


@cache
def _names() -> dict[str, str]:
    """Each name's place. Of two that are spelt alike, an id wins, then the language listed first."""
    names: dict[str, str] = {}
    for language in reversed(LANGUAGES):
        names.update(re.findall(r"(\S+)=(\S+)", plain_section(language, "language").get("placeAliases", "")))
        names.update((name, place) for place, name in plain_section(language, "places").items())
    return names | {place: place for place in data.PLACES}


@cache
def _ids() -> dict[str, str]:
    return {_folded(name): place for name, place in _names().items()}


@cache
def _most_words() -> int:
    """An apostrophe or a hyphen may be typed as a word of its own."""
    return max(len(re.findall(r"\w+|\S", name)) for name in _names())


def place_of(name: str) -> str | None:
    return _ids().get(_folded(name))


def places_in(words: Sequence[str]) -> list[str]:
    """The ids of the places that these words name, one after another. Other words stay as they are."""
    found: list[str] = []
    at = 0
    while at < len(words) and len(found) <= len(data.PLACES):
        for end in range(min(at + _most_words(), len(words)), at, -1):
            if place := place_of("".join(words[at:end])):
                break
        found.append(place or words[at])
        at = end
    return [*found, *words[at:]]
