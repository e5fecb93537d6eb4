"""A line's words as a person sees them, whatever a chat, a mail program or a keyboard has made of them."""

import re
import unicodedata
from functools import lru_cache

# Spaces of every width, and the blanks that pass for one.
_WORD = re.compile("[^ \t\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u2800\u3000\u3164\uffa0\ufffc]+")
# Unicode's "default ignorable" characters that are not in its category Cf.
_UNSEEN = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# What programs put around a word. The other unseen characters may belong to a name, as in an emoji.
_AROUND_WORDS = "\u00ad\u061c\u200b\u200e\u200f\u2060\ufeff"
# Cyrillic, then Greek, then signs.
_TWINS = dict(
    zip(
        "АВЕЅІЈКМНОРСТУХаеѕіјкорсух" "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧκνο" "ı×\u2212\u2043\u201a",
        "ABESIJKMHOPCTYXaesijkopcyx" "ABEZHIKMNOPTYXkvo" "ix--,",
        strict=True,
    )
)  # fmt: skip


def words_of(text: str) -> list[str]:
    """Without unseen characters, and with ASCII for what looks like it. A foreign word stays whole."""
    words = _WORD.findall(text)
    return words if text.isascii() else list(filter(None, map(_plain, words)))


def words_as_typed(text: str) -> list[str]:
    """One for each of `words_of`, but with its own letters, as a player's name needs."""
    return [word.strip(_AROUND_WORDS) for word in _WORD.findall(text) if _plain(word)]


def _plain(word: str) -> str:
    seen = "".join(filter(_is_seen, word))
    plain = "".join(map(_twin, seen))
    return plain if any(map(str.isascii, word)) or plain.isascii() else seen


@lru_cache(maxsize=1024)
def _is_seen(character: str) -> bool:
    return unicodedata.category(character) != "Cf" and not _UNSEEN.match(character)


@lru_cache(maxsize=1024)
def _twin(character: str) -> str:
    if unicodedata.category(character) == "Pd":
        return "-"
    plain = unicodedata.normalize("NFKC", character)
    return _TWINS.get(character) or (plain if plain.isascii() and " " not in plain else character)
