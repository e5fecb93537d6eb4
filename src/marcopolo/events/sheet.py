"""The standings as CSV, for a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence

from marcopolo.answers.evenings import EventMember

_OF_A_ROUND = ("table", "seat", "place", "vp", "points")
# What starts with a letter and is still not read as text: a truth value, or a date such as "May 4".
_NOT_TEXT = re.compile(
    r"(true|false|vrai|faux)$|(jan|f[eé][bv]|ma[riy]|a[pv]r|ju|aug|ao|sep|oct|nov|d[eé]c)\D*\d"
)


def as_csv(members: Sequence[EventMember], rounds: int, *, semicolons: bool) -> bytes:
    """With `semicolons`, decimals have commas, as a French spreadsheet expects."""
    file = io.StringIO()
    sheet = csv.writer(file, delimiter=";" if semicolons else ",", quoting=csv.QUOTE_ALL)
    numbers = range(1, rounds + 1)
    # The name comes first: there its quotes count even for a spreadsheet that expects the other separator.
    sheet.writerow(
        ["name", "rank", "points", "vp", *(f"round{n}_{key}" for n in numbers for key in _OF_A_ROUND)]
    )
    for member in members:
        results = {result["round"]: dict(result) for result in member["results"]}
        figures: list[object] = [member["rank"], member["points"], member["vp"]]
        figures += [results.get(number, {}).get(key) for number in numbers for key in _OF_A_ROUND]
        cells = (
            "" if each is None else f"{each:g}".replace(".", "," if semicolons else ".") for each in figures
        )
        sheet.writerow([_as_text(member["name"]), *cells])
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking it for a formula, a number or a date."""
    return name if name[0].isalpha() and not _NOT_TEXT.match(name.lower()) else f"'{name}"
