"""The catalogues, one for each language, which the page reads too. See docs/contributors/languages.md.

Fluent and its locale data are imported only when a phrase is worded, so a build that words nothing in
Python need not ship them.
"""

import json
import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle


def _read(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8-sig")


LANGUAGES: tuple[str, ...] = tuple(json.loads(_read("languages.json")))


@cache
def plain_section(language: str, section: str) -> dict[str, str]:
    """The phrases of a section that holds only single lines of plain text, by their names."""
    return dict(re.findall(rf"^{section}-([\w-]+) *= *(.*?) *$", _read(f"{language}.ftl"), re.MULTILINE))


@cache
def word_counts(language: str) -> dict[str, int]:
    """By phrase, the words of its longest form, without what fills it."""
    phrases = re.findall(r"^([\w-]+) =(.*(?:\n .*)*)", _read(f"{language}.ftl"), re.MULTILINE)
    own = re.compile(r"(?<!\S)[^\W\d]")
    return {name: max(len(own.findall(form)) for form in text.split("\n")) for name, text in phrases}


def _locale(language: str) -> str:
    return plain_section(language, "language")["locale"]


@cache
def _bundle(language: str) -> "FluentBundle":
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([_locale(language)], use_isolating=False)
    bundle.add_resource(FluentResource(_read(f"{language}.ftl")))
    return bundle


def say(language: str, phrase: str, /, **arguments: str | float) -> str:
    """A phrase of the catalogue: `say("fr", "amounts-camel", n=2)` is "2 chameaux"."""
    # A translation may be unfinished, and a stored subscription may name a language that has gone.
    is_translated = language in LANGUAGES and _bundle(language).has_message(phrase)
    bundle = _bundle(language if is_translated else "en")
    pattern = bundle.get_message(phrase).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise ValueError(f"{language}.ftl: {phrase}: {errors[0]}")
    return str(text)


def listed(language: str, things: Sequence[str]) -> str:
    """Such as "a, b and c"."""
    from babel import Locale
    from babel.lists import format_list

    return format_list(things, locale=Locale.parse(_locale(language), sep="-"))
