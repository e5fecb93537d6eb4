"""Writes a deal and its moves as a record."""

import re
from collections.abc import Iterable, Iterator

from marcopolo.record.deal import Deal
from marcopolo.rules import data

FORMAT = 1
LONGEST_NAME = 40

# Spaces of every kind, control characters, halves of surrogate pairs, and the marks that would turn the
# rest of a line right to left.
_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]+")


def one_line(text: str) -> str:
    """Text that is harmless in a record and on a terminal."""
    return _BLANKS.sub(" ", text).strip()


def clean_name(name: str) -> str:
    """A name as a record can hold it."""
    return one_line(name)[:LONGEST_NAME].rstrip()


def write_record(deal: Deal, moves: Iterable[tuple[int, str]]) -> str:
    lines = [*_header(deal), *(f"{seat} {move}" for seat, move in moves)]
    return "\n".join(lines) + "\n"


def _header(deal: Deal) -> Iterator[str]:
    yield f"marco-polo {FORMAT}"
    yield f"players {deal.players}"
    yield f"fee {deal.fee}"
    yield _line("draft", deal.draft) if deal.draft else _line("characters", deal.characters)
    yield _by_place("incomes", data.TOWNS, deal.incomes)
    yield _by_place("tiles", data.CITIES, deal.tiles)
    yield _by_place("cards", data.CITIES, map(",".join, deal.cards))
    for number, pile in enumerate(deal.piles, 1):
        yield _line(f"pile {number}", pile)
    yield _line("special", deal.special)
    yield _line("starting", deal.starting)
    for seat, goals in enumerate(deal.goals, 1):
        yield _line(f"goals {seat}", goals)
    for seat, extra in enumerate(deal.extras, 1):
        if any(extra):
            amounts = zip(extra, data.PLAIN_ITEMS, strict=True)
            yield _line(f"extra {seat}", (f"{amount} {item}" for amount, item in amounts if amount))
    for seat, name in enumerate(map(clean_name, deal.names), 1):
        if name:
            yield f"name {seat} {name}"


def _line(start: str, words: Iterable[str]) -> str:
    return " ".join([start, *words])


def _by_place(start: str, places: Iterable[str], components: Iterable[str]) -> str:
    return _line(start, map("=".join, zip(places, components, strict=True)))
