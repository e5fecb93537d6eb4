"""The standings as CSV, for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from functools import cache

from marcopolo.answers.events import EventMember
from marcopolo.languages import LANGUAGES, plain_section, say

_OF_A_ROUND = ("table", "seat", "place", "vp", "points")


def as_csv(members: Sequence[EventMember], rounds: int, language: str, *, semicolons: bool = False) -> bytes:
    """Once a result has been corrected, a last column counts each member's corrected games."""
    numbers = range(1, rounds + 1)
    headings = [say(language, f"csv-{key}") for key in ("name", "rank", "points", "vp")]
    headings += [say(language, f"csvRound-{key}", n=n) for n in numbers for key in _OF_A_ROUND]
    is_corrected = any(result["corrected"] for member in members for result in member["results"])
    rows = []
    for member in members:
        results = {result["round"]: dict(result) for result in member["results"]}
        figures: list[object] = [member["rank"], member["points"], member["vp"]]
        figures += [results.get(number, {}).get(key) for number in numbers for key in _OF_A_ROUND]
        figures += [sum(result["corrected"] for result in member["results"])] * is_corrected
        rows.append((member["name"], figures))
    headings += [say(language, "csv-corrected")] * is_corrected
    return spreadsheet(headings, rows, language, semicolons=semicolons)


def spreadsheet(
    headings: Sequence[str], rows: Iterable[tuple[str, Sequence[object]]], language: str, *, semicolons: bool
) -> bytes:
    """Names and their figures, as the language's spreadsheets expect. `semicolons` has decimal commas too."""
    own = plain_section(language, "language")
    separator, decimal = (";", ",") if semicolons else (own["csvSeparator"], own["csvDecimal"])
    file = io.StringIO()
    sheet = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_ALL)
    sheet.writerow(headings)
    for name, figures in rows:
        cells = ("" if each is None else f"{each:g}".replace(".", decimal) for each in figures)
        # The name is first, where its quotes count even for a spreadsheet that expects another separator.
        sheet.writerow([_as_text(name), *cells])
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


@cache
def _not_text() -> re.Pattern[str]:
    """A truth value, or a date such as "May 4", in any language: the spreadsheet's may be another."""
    sections = [plain_section(language, "language") for language in LANGUAGES]
    truths, months = (
        "|".join(re.escape(word.lower()) for section in sections for word in section[name].split())
        for name in ("csvTruths", "csvMonths")
    )
    return re.compile(rf"({truths})$|({months})\D*\d")


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking it for a formula, a number or a date."""
    return name if name[0].isalpha() and not _not_text().match(name.lower()) else f"'{name}"
