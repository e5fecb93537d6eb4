"""Reads a record's header into a deal. It checks everything, because the kernel trusts a deal."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from marcopolo.record.deal import PLAYER_COUNTS, Deal
from marcopolo.record.errors import RecordError, quoted
from marcopolo.record.spelling import cased
from marcopolo.record.writing import LONGEST_NAME, one_line
from marcopolo.rules import data

PILES = 5
PILE_SIZE = 6
SPECIAL_SIZE = 8
LARGEST_EXTRA = 999

_SETTINGS = ("marco-polo", "players", "fee", "characters", "draft")
_DEALT = ("incomes", "tiles", "cards", "special", "starting")
_NUMBERED = ("pile", "goals", "extra", "name")
KEYWORDS = frozenset((*_SETTINGS, *_DEALT, *_NUMBERED))


class Line(NamedTuple):
    number: int
    words: list[str]  # in their own letter case

    def fault(self, cause: str, code: str = "bad_line", detail: str | None = None) -> RecordError:
        return RecordError(cause, self.number, code, " ".join(self.words) if detail is None else detail)


def read_header(lines: Sequence[Line]) -> Deal:
    """`lines` are those after the first, each of which starts with a keyword."""
    header = _Header(_player_count(lines))
    for line in lines:
        header.read(line)
    return header.deal()


def _player_count(lines: Sequence[Line]) -> int:
    line = next((line for line in lines if line.words[0].lower() == "players"), None)
    if line is None:
        raise _missing("players")
    count = " ".join(line.words[1:])
    if count not in map(str, PLAYER_COUNTS):
        raise line.fault(f"players must be 2, 3 or 4, not {quoted(count)}")
    return int(count)


def _missing(key: str) -> RecordError:
    return RecordError(f"the header has no '{key}' line", None, "missing_line", key)


class _Header:
    def __init__(self, players: int) -> None:
        self.players = players
        self.values: dict[str, tuple[str, ...]] = {"marco-polo": ("1",)}  # by key, such as "pile 2"
        self.seen_on: dict[str, int] = {}  # the line that names each component
        self.goals_each = 0

    def read(self, line: Line) -> None:
        keyword, *words = line.words
        key = keyword = keyword.lower()
        if keyword in _NUMBERED:
            most = PILES if keyword == "pile" else self.players
            if not words or words[0] not in map(str, range(1, most + 1)):
                raise line.fault(f"'{keyword}' must be followed by a number from 1 to {most}")
            key = f"{keyword} {words.pop(0)}"
        if keyword in ("characters", "draft") and self.values.keys() & {"characters", "draft"}:
            raise line.fault("the header already has a 'characters' or 'draft' line", "repeated_line", key)
        if keyword not in ("name", "extra"):
            self._check_first(line, key)
        if keyword == "name":
            value = _name(line, words)
        else:
            value = self._value(line, keyword, [cased(word) for word in words])
        if value:  # an empty name or handicap counts as left out
            self._check_first(line, key)
            self.values[key] = value

    def _check_first(self, line: Line, key: str) -> None:
        if key in self.values:
            raise line.fault(f"the header already has a '{key}' line", "repeated_line", key)

    def _value(self, line: Line, keyword: str, words: list[str]) -> tuple[str, ...]:
        match keyword:
            case "fee" if " ".join(words) not in data.FEES:
                raise line.fault(f"fee must be 'opponent' or 'bank', not {quoted(' '.join(words))}")
            case "characters" | "draft":
                count = self.players + (keyword == "draft")
                return self._components(line, words, count, data.CHARACTERS, "character")
            case "incomes":
                tiles = _by_place(line, words, data.TOWNS, "town")
                return self._components(line, tiles, len(tiles), data.INCOMES, "income tile")
            case "tiles":
                tiles = _by_place(line, words, data.CITIES, "city")
                return self._components(line, tiles, len(tiles), data.TILES, "bonus tile")
            case "cards":
                return self._cards(line, words)
            case "pile" | "special":
                count = PILE_SIZE if keyword == "pile" else SPECIAL_SIZE
                return self._components(line, words, count, data.PILE_CONTRACTS, "contract")
            case "starting":
                known = data.STARTING_CONTRACTS
                return self._components(line, words, self.players, known, "starting contract")
            case "goals":
                return self._goals(line, words)
            case "extra":
                return _extra(line, words)
        return tuple(words)

    def _components(
        self, line: Line, names: list[str], count: int, known: Sequence[str], kind: str, where: str = ""
    ) -> tuple[str, ...]:
        for name in names:
            if name not in known:
                choice = ", ".join(known) if kind == "character" else f"{known[0]} to {known[-1]}"
                raise line.fault(f"unknown {kind} {quoted(name)}: there are {choice}", "unknown_name", name)
            if name in self.seen_on:
                where = "" if self.seen_on[name] == line.number else " (it is also on an earlier line)"
                raise line.fault(f"{kind} {name} appears twice{where}", "repeated_name", name)
            self.seen_on[name] = line.number
        if len(names) != count:
            raise line.fault(f"expected {count} {kind}{'s' * (count > 1)}{where}, found {len(names)}")
        return tuple(names)

    def _cards(self, line: Line, words: list[str]) -> tuple[str, ...]:
        by_city = []
        for city, cards in zip(data.CITIES, _by_place(line, words, data.CITIES, "city"), strict=True):
            names = [cased(card) for card in cards.split(",")]
            count = data.COMPONENTS["places"][city]["cards"]
            by_city.append(",".join(self._components(line, names, count, data.CARDS, "card", f" in {city}")))
        return tuple(by_city)

    def _goals(self, line: Line, words: list[str]) -> tuple[str, ...]:
        if len(words) not in (2, 4):
            raise line.fault(f"expected 2 or 4 goals, found {len(words)}")
        self.goals_each = self.goals_each or len(words)
        return self._components(line, words, self.goals_each, data.GOALS, "goal", " like the other seats")

    def _required(self, key: str) -> tuple[str, ...]:
        if key not in self.values:
            raise _missing(key)
        return self.values[key]

    def deal(self) -> Deal:
        seats = range(1, self.players + 1)
        draft = self.values.get("draft", ())
        no_extra = ("0",) * len(data.PLAIN_ITEMS)
        return Deal(
            players=self.players,
            fee=self.values.get("fee", ("opponent",))[0],
            characters=() if draft else self._required("characters"),
            draft=draft,
            incomes=self._required("incomes"),
            tiles=self._required("tiles"),
            cards=tuple(tuple(cards.split(",")) for cards in self._required("cards")),
            piles=tuple(self._required(f"pile {number}") for number in range(1, PILES + 1)),
            special=self._required("special"),
            starting=self._required("starting"),
            goals=tuple(self._required(f"goals {seat}") for seat in seats),
            extras=tuple(tuple(map(int, self.values.get(f"extra {seat}", no_extra))) for seat in seats),
            names=tuple(self.values.get(f"name {seat}", ("",))[0] for seat in seats),
        )


def _by_place(line: Line, words: list[str], places: Sequence[str], kind: str) -> list[str]:
    """What `place=...` says of each of the places, in their order."""
    found: dict[str, str] = {}
    for pair in re.sub(" ?([=,]) ?", r"\1", " ".join(words)).split(" "):
        place, equals, value = pair.partition("=")
        if not equals:
            raise line.fault(f"expected {kind}=ID, found {quoted(pair)}")
        if place not in places:
            cause = f"unknown {kind} {quoted(place)}: there are {', '.join(places)}"
            raise line.fault(cause, "unknown_name", place)
        if place in found:
            raise line.fault(f"{place} appears twice", "repeated_name", place)
        found[place] = cased(value)
    if left_out := [place for place in places if place not in found]:
        raise line.fault(f"nothing is given for {', '.join(left_out)}")
    return [found[place] for place in places]


def _extra(line: Line, words: list[str]) -> tuple[str, ...]:
    if len(words) % 2:
        raise line.fault("expected amounts and items, such as '20 coin 5 camel'")
    amounts: dict[str, str] = {}
    for amount, item in zip(words[::2], words[1::2], strict=True):
        if not re.fullmatch("[0-9]{1,3}", amount):
            raise line.fault(f"an amount must be from 0 to {LARGEST_EXTRA}, not {quoted(amount)}")
        if item not in data.PLAIN_ITEMS:
            cause = f"unknown item {quoted(item)}: there are {', '.join(data.PLAIN_ITEMS)}"
            raise line.fault(cause, "unknown_name", item)
        if int(amount):
            if item in amounts:
                raise line.fault(f"{item} appears twice", "repeated_name", item)
            amounts[item] = amount
    return tuple(amounts.get(item, "0") for item in data.PLAIN_ITEMS) if amounts else ()


def _name(line: Line, words: list[str]) -> tuple[str, ...]:
    name = one_line(" ".join(words))
    if len(name) > LONGEST_NAME:
        raise line.fault(f"a name has at most {LONGEST_NAME} characters, and this one has {len(name)}")
    return (name,) if name else ()
