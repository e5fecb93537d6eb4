"""From places as the page names them, in either language, to their ids."""

import re
import unicodedata
from collections.abc import Sequence

from marcopolo.rules import data

# English, then French.
NAMES = {
    "venezia": ("Venice", "Venise"),
    "alexandria": ("Alexandria", "Alexandrie"),
    "moscow": ("Moscow", "Moscou"),
    "samarcanda": ("Samarkand", "Samarcande"),
    "karachi": ("Karachi", "Karachi"),
    "karakorum": ("Karakorum", "Karakorum"),
    "lan-zhou": ("Lanzhou", "Lanzhou"),
    "sumatra": ("Sumatra", "Sumatra"),
    "ormuz": ("Ormuz", "Ormuz"),
    "adana": ("Aden", "Aden"),
    "anxi": ("Anxi", "Anxi"),
    "kochi": ("Kochi", "Kochi"),
    "kashgar": ("Kashgar", "Kachgar"),
    "xian": ("Xi'an", "Xi'an"),
    "beijing": ("Beijing", "Pékin"),
    "oasis1": ("Dnieper oasis", "Oasis du Dniepr"),
    "oasis2": ("Anatolian oasis", "Oasis d'Anatolie"),
    "oasis3": ("Persian oasis", "Oasis de Perse"),
    "oasis4": ("Nile oasis", "Oasis du Nil"),
    "oasis5": ("Pamir oasis", "Oasis du Pamir"),
    "oasis6": ("Ganges oasis", "Oasis du Gange"),
    "oasis7": ("Gobi oasis", "Oasis de Gobi"),
    "oasis8": ("Ordos oasis", "Oasis d'Ordos"),
    "oasis9": ("Manchurian oasis", "Oasis de Mandchourie"),
    "oasis10": ("Canton oasis", "Oasis de Canton"),
}
_MOST_WORDS = 4  # "Oasis d ' Ordos"
_IGNORED = re.compile("[ '`\u2018\u2019\u02bc\u2032\u2010-\u2015\u0300-\u036f-]")  # with accents


def _folded(name: str) -> str:
    return _IGNORED.sub("", unicodedata.normalize("NFKD", name)).lower()


_IDS = {_folded(name): place for place in data.PLACES for name in (place, *NAMES[place])}


def place_of(name: str) -> str | None:
    return _IDS.get(_folded(name))


def places_in(words: Sequence[str]) -> list[str]:
    """The ids of the places that these words name, one after another. Other words stay as they are."""
    found: list[str] = []
    at = 0
    while at < len(words) and len(found) <= len(data.PLACES):
        for end in range(min(at + _MOST_WORDS, len(words)), at, -1):
            if place := place_of("".join(words[at:end])):
                break
        found.append(place or words[at])
        at = end
    return [*found, *words[at:]]
