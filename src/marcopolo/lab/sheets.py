"""A CSV file as we write it, or as a spreadsheet saves it again in any language."""

import csv
import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from marcopolo._encodings import encoding_of

_BYTES_ON_TOP = 1 << 16  # far more than a title, the header and a game, which names every bot
_DELIMITERS = ",;\t|"
_LINES_ABOVE = 10  # the most before a header
_LINES_AT_ONCE = 32
LONGEST_LINE = 20_000


class Sheet(NamedTuple):
    path: Path
    encoding: str
    delimiter: str
    header: list[str]
    header_line: int
    has_title: bool

    def lines(self) -> Iterator[tuple[int, str]]:
        """Those under the header that hold anything, with their numbers."""
        for number, line in enumerate(_lines(self.path, self.encoding), start=1):
            if number > self.header_line and not _is_blank(line):
                yield number, line

    def cells(self, line: str) -> list[str]:
        return _cells(line, self.delimiter)


def find_sheet(path: Path, columns: Sequence[str]) -> Sheet | None:
    """The file's table, if a line near its top names most of these columns."""
    with path.open("rb") as file:
        encoding, has_title = encoding_of(file.read(_BYTES_ON_TOP)), False
    for number, line in enumerate(itertools.islice(_lines(path, encoding), _LINES_ABOVE), start=1):
        for delimiter in _DELIMITERS:
            header = [cell.lower() for cell in _cells(line, delimiter)]
            if 2 * len(set(columns).intersection(header)) > len(columns):
                return Sheet(path, encoding, delimiter, header, number, has_title)
        has_title |= not (_is_blank(line) or line.startswith("sep="))
    return None


def _is_blank(line: str) -> bool:
    return not line.strip(f'{_DELIMITERS} "\n\x1a')


def _cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]


def _lines(path: Path, encoding: str) -> Iterator[str]:
    """The file is closed between a few lines and the next, so that thousands can be read side by side."""
    place = 0
    while True:
        with path.open(encoding=encoding, errors="replace") as file:
            file.seek(place)
            lines = [line for _ in range(_LINES_AT_ONCE) if (line := file.readline(LONGEST_LINE))]
            place = file.tell()
        if not lines:
            return
        yield from (line.lstrip("\ufeff") for line in lines)
