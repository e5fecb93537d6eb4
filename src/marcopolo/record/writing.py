"""Writes a deal and its moves as a record."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from marcopolo.record.deal import UNKNOWN, Deal
from marcopolo.record.lookalikes import words_as_typed
from marcopolo.rules import data

if TYPE_CHECKING:
    from marcopolo.answers.setups import PositionSetup

FORMATS = (1, 2, 3)
LONGEST_NAME = 40

# Spaces of every kind, control characters, halves of surrogate pairs, and the marks that would turn the
# rest of a line right to left.
_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]+")


def one_line(text: str) -> str:
    """Text that is harmless in a record and on a terminal."""
    return _BLANKS.sub(" ", text).strip()


def clean_name(name: str) -> str:
    """A name as a record can hold it."""
    return as_read(as_read(name)[:LONGEST_NAME])


def as_read(text: str) -> str:
    """A line of somebody's own words, as the reader gives it back."""
    return " ".join(words_as_typed(one_line(text)))


def write_record(deal: Deal, moves: Iterable[tuple[int, str]]) -> str:
    lines = [*header_lines(deal, format_of(deal)), *(f"{seat} {move}" for seat, move in moves)]
    return "\n".join(lines) + "\n"


def format_of(deal: Deal) -> int:
    """The oldest that can hold it."""
    if deal.guessed:
        return 3
    goals_are_dealt = all(len(goals) == len(deal.goals[0]) and UNKNOWN not in goals for goals in deal.goals)
    return 1 if goals_are_dealt and not deal.position and not deal.has_unknown_contracts else 2


def header_lines(deal: Deal, version: int) -> Iterator[str]:
    yield f"marco-polo {version}"
    yield f"players {deal.players}"
    yield f"fee {deal.fee}"
    yield _line("draft", deal.draft) if deal.draft else _line("characters", deal.characters)
    yield _by_place("incomes", data.TOWNS, deal.incomes)
    yield _by_place("tiles", data.CITIES, deal.tiles)
    yield _by_place("cards", data.CITIES, map(",".join, deal.cards))
    for number, pile in enumerate(deal.piles, 1):
        if pile:
            yield _line(f"pile {number}", map(deal.written, pile))
    yield _line("special", map(deal.written, deal.special))
    if deal.starting:
        yield _line("starting", deal.starting)
    for seat, goals in enumerate(deal.goals, 1):
        yield _line(f"goals {seat}", goals)
    for seat, extra in enumerate(deal.extras, 1):
        if any(extra):
            yield _line(f"extra {seat}", _amounts(extra))
    for seat, name in enumerate(map(clean_name, deal.names), 1):
        if name:
            yield f"name {seat} {name}"
    if deal.position:
        yield from _position(deal.position)


def _position(position: "PositionSetup") -> Iterator[str]:
    yield f"round {position['round']}"
    yield f"turn {position['turn']}"
    yield f"start-player {position['start_player']}"
    yield f"next-start-player {position['next_start_player']}"
    yield f"black-dice {position['black_dice']}"
    yield _line("row", position["row"])
    if position["under"]:
        yield _line("under", position["under"])
    if position["beijing"]:
        yield _line("beijing", map(str, position["beijing"]))
    for seat, player in enumerate(position["seats"], 1):
        stock = _amounts(player["stock"][item] for item in data.PLAIN_ITEMS)
        for keyword, words in {**player, "stock": stock}.items():
            if isinstance(words, list) and words:
                yield _line(f"{keyword} {seat}", words)
    for placed in position["placed"]:
        yield _line(f"placed {placed['seat']} {placed['space']}", placed["dice"])


def _amounts(amounts: Iterable[int]) -> list[str]:
    return [f"{amount} {item}" for amount, item in zip(amounts, data.PLAIN_ITEMS, strict=True) if amount]


def _line(start: str, words: Iterable[str | None]) -> str:
    return " ".join([start, *(word or UNKNOWN for word in words)])


def _by_place(start: str, places: Iterable[str], components: Iterable[str]) -> str:
    return _line(start, map("=".join, zip(places, components, strict=True)))
