"""An arena's results as CSV: a row for each player and game."""

import csv
import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, NamedTuple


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


_TYPES = tuple(Row.__annotations__.values())
_LONGEST_LINE = 20_000


class ResultsError(ValueError):
    """The file is not an arena's, or not this arena's."""


def _lines(rows: Sequence[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()


def read_games(path: Path) -> Iterator[list[Row]]:
    """Each whole game's rows, by seat. What a killed run left of its last game is passed over."""
    with path.open("rb") as file:
        for game, _ in _games_and_ends(file, path):
            yield game


def _games_and_ends(file: IO[bytes], path: Path) -> Iterator[tuple[list[Row], int]]:
    header = file.readline(_LONGEST_LINE).decode("utf-8-sig", "replace")
    if header and header.rstrip("\r\n").replace('"', "").split(",") != list(Row._fields):
        raise ResultsError(f"{path} does not hold an arena's results: its first line is not their header")
    game: list[Row] = []
    last_number = 0
    for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE), b""), start=2):
        if not line.strip():
            continue
        try:
            row = _parse(line)
        except (ValueError, csv.Error) as error:
            if not line.endswith(b"\n") and len(line) < _LONGEST_LINE:
                return
            raise ResultsError(f"{path}, line {number}: {error}") from None
        is_next = (
            (row.game, row.players) == (game[0].game, game[0].players) if game else row.game > last_number
        )
        if not is_next or row.seat != len(game) + 1:
            raise ResultsError(
                f"{path}, line {number}: rows must go by game, then by seat, with none missing"
            )
        game.append(row)
        if len(game) == row.players:
            yield game, file.tell()
            game, last_number = [], row.game


def _parse(line: bytes) -> Row:
    cells = next(csv.reader([line.decode()]))
    if len(cells) != len(_TYPES):
        raise ValueError(f"{len(cells)} columns instead of {len(_TYPES)}")
    values = []
    for name, kind, cell in zip(Row._fields, _TYPES, cells, strict=True):
        try:
            values.append(kind(cell))
        except ValueError:
            raise ValueError(f"{name} must be a number, not {cell!r:.40}") from None
    row = Row(*values)
    if not (2 <= row.players <= 4 and 1 <= row.entrant <= row.players and 0 <= row.win <= 1):
        raise ValueError("players, entrant or win is out of range")
    return row


class ResultsFile:
    """Adds games to a file, after the last whole one in it."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        self._file = path.open("r+b")
        try:
            end = max((end for _, end in _games_and_ends(self._file, path)), default=0)
        except ResultsError:
            self._file.close()
            raise
        self._file.truncate(end)
        self._file.seek(max(end - 1, 0))
        if not end:
            self._file.write(_lines([Row._fields]))
        elif self._file.read(1) != b"\n":
            self._file.write(b"\n")
        self._file.flush()

    def add(self, game: Sequence[Row]) -> None:
        self._file.write(_lines(game))
        self._file.flush()

    def close(self) -> None:
        self._file.close()
