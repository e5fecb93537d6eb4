"""Members' names, of which no two may look alike."""

import re
import unicodedata
from functools import cache

from marcopolo.hosting.refusal import Refusal
from marcopolo.record.lookalikes import words_of
from marcopolo.record.writing import clean_name

# What shows as nothing, beside what `words_of` drops: codes that Unicode reserves for such characters, a
# few fillers, and a dot on a letter that has one.
_UNSEEN = re.compile(
    "[\u2065\ufff0-\ufff8\U00013441\U00013442\U00016fe4\U0001d159\U000e0000-\U000e0fff]|(?<=[ij])\u0307"
)


def given_name(text: str) -> str:
    if _seen(name := clean_name(text)):
        return name
    raise Refusal("bad_request", "a name is needed")


def look_alike(one: str, other: str) -> bool:
    """As they are written, or in small letters. So "Al" is both "AI" and "AL", but "Ian" is not "Lan"."""
    one, other = _seen(one), _seen(other)
    return _shapes(one) == _shapes(other) or _shapes(one.casefold()) == _shapes(other.casefold())


def _seen(name: str) -> str:
    return " ".join(words_of(_UNSEEN.sub("", unicodedata.normalize("NFD", name))))


def _shapes(name: str) -> str:
    return "".join(map(_shape, unicodedata.normalize("NFKD", name)))


@cache
def _shape(character: str) -> str:
    """The first of the characters that Unicode's list of confusables (UTS #39) puts with this one."""
    from confusable_homoglyphs.confusables import confusables_data  # a megabyte, which only joining needs

    def twins(text: str) -> set[str]:
        # The list wraps right-to-left characters in marks.
        listed = confusables_data.get(text) or confusables_data.get(f"\u200e{text}\u200e", ())
        return {twin["c"].strip("\u200e") for twin in listed}

    # It links each character to its group's model, and the model to all of them.
    group = {character}.union(*({twin, *twins(twin)} for twin in twins(character)))
    return min(group, key=lambda text: (len(text), text))
