"""An arena's results as CSV: a row for each player and game."""

import csv
import io
import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from marcopolo.lab.sheets import LONGEST_LINE, Sheet, find_sheet


class Row(NamedTuple):
    game: int
    deal: int
    seat: int
    entrant: int
    bot: str
    character: str
    rank: int
    win: float  # 1 for a win, and a part of it when shared
    total: int
    track: int
    goals: int
    coins: int
    beijing: int
    goods: int
    contracts: int
    track_contracts: int
    track_cards: int
    track_posts: int
    track_towns: int
    completed: int
    posts: int
    first_move: str
    first_post: str
    cards_used: str  # an id for each use, with spaces between
    fault: str
    cards_dealt: str
    players: int
    seed: int
    characters: str
    fee: str
    goal_choice: int
    random_incomes: int
    fingerprint: str = ""  # of the bot's code and weights. Older files lack the column


FINGERPRINT_LENGTH = 12
_TYPES = tuple(Row.__annotations__.values())
_ZEROS = re.compile(r"\.00?$")  # three could be a thousand


class ResultsError(ValueError):
    """The file is not an arena's, or not this arena's."""


def _lines(rows: Sequence[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()


def read_games(path: Path) -> Iterator[list[Row]]:
    """Each whole game's rows, by seat. What a killed run left of its last game is passed over."""
    if not path.stat().st_size:
        return
    sheet = _sheet(path)
    places = [sheet.header.index(name) for name in Row._fields if name in sheet.header]
    game: list[Row] = []
    last_number = 0
    for number, line in sheet.lines():
        try:
            row = _parse(sheet.cells(line), places, len(sheet.header))
        except (ValueError, csv.Error) as error:
            if not line.endswith("\n") and len(line) < LONGEST_LINE:
                return
            raise ResultsError(f"{path}, line {number}: {error}") from None
        if game and game[0].fingerprint and not row.fingerprint and not line.endswith("\n"):
            return
        is_next = (
            (row.game, row.players) == (game[0].game, game[0].players) if game else row.game > last_number
        )
        if not is_next or row.seat != len(game) + 1:
            raise ResultsError(
                f"{path}, line {number}: rows must go by game, then by seat, with none missing"
            )
        game.append(row)
        if len(game) == row.players:
            yield game
            game, last_number = [], row.game


def _sheet(path: Path) -> Sheet:
    sheet = find_sheet(path, Row._fields)
    if sheet is None:
        raise ResultsError(f"{path} does not hold an arena's results: it is not CSV with their header on top")
    for name in Row._fields:
        if (count := sheet.header.count(name)) > 1 or not (count or name in Row._field_defaults):
            raise ResultsError(f"{path} has {count or 'no'} columns named {name}, and needs one")
    return sheet


def _parse(cells: Sequence[str], places: Sequence[int], columns: int) -> Row:
    if len(cells) <= max(places) or any(cells[columns:]):
        raise ValueError(f"{len(cells)} columns instead of {columns}")
    values: list[Any] = []
    for name, kind, place in zip(Row._fields, _TYPES, places, strict=False):
        cell = cells[place]
        try:
            values.append(cell if kind is str else kind(_ZEROS.sub("", cell.replace(",", "."))))
        except ValueError:
            whole = " whole" * (kind is int)
            raise ValueError(f"{name} must be a{whole} number, not {cell!r:.40}") from None
    row = Row(*values)
    if row.fingerprint and len(row.fingerprint) != FINGERPRINT_LENGTH:
        raise ValueError(f"a fingerprint has {FINGERPRINT_LENGTH} characters, unlike {row.fingerprint!r:.40}")
    if not (2 <= row.players <= 4 and 1 <= row.entrant <= row.players and 0 <= row.win <= 1):
        raise ValueError("players, entrant or win is out of range")
    return row


class ResultsFile:
    """Adds games to a file, after the last whole one in it. Claim it first."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        _write_afresh(path)
        self._file = path.open("ab")

    def add(self, game: Sequence[Row]) -> None:
        self._file.write(_lines(game))
        self._file.flush()

    def close(self) -> None:
        self._file.close()


def _write_afresh(path: Path) -> None:
    """In our own dialect, and without what a killed run left of a game."""
    if path.stat().st_size:
        sheet = _sheet(path)
        if sheet.has_title or set(sheet.header) - {"", *Row._fields}:
            raise ResultsError(f"{path} has a title or columns of yours: go on with a copy that has none")
    real = path.resolve()
    fresh = real.with_name(f".{real.name}.unfinished")
    try:
        with fresh.open("wb") as file:
            file.write(_lines([Row._fields]))
            file.writelines(map(_lines, read_games(path)))
        shutil.copymode(real, fresh)
        fresh.replace(real)
    finally:
        fresh.unlink(missing_ok=True)
