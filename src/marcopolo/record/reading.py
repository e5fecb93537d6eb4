"""Reads a record, as people and editors save it, into a deal and moves. Legality is the game's to check."""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

from marcopolo.record.deal import Deal
from marcopolo.record.errors import RecordError, quoted
from marcopolo.record.header import KEYWORDS, Line, read_header
from marcopolo.record.spelling import normal_form, words_of
from marcopolo.record.writing import FORMAT

LARGEST_RECORD = 1 << 20  # bytes


class Record(NamedTuple):
    deal: Deal
    moves: list[tuple[int, int, str]]  # line number, seat, and the move in normal form


def read_record(data: str | bytes) -> Record:
    lines = _lines(_decoded(data))
    _check_format(next(lines, None))
    header: list[Line] = []
    moves: list[Line] = []
    for line in lines:
        first = line.words[0].lower()
        if first in KEYWORDS and moves:
            raise line.fault(f"a '{first}' line cannot come after a move", "late_header", first)
        elif first in KEYWORDS:
            header.append(line)
        elif re.fullmatch("[0-9]+", first):
            moves.append(line)
        else:
            found = quoted(" ".join(line.words))
            raise line.fault(f"expected a header line, or a seat and a move, found {found}", "unknown_line")
    deal = read_header(header)
    return Record(deal, [_move(line, deal.players) for line in moves])


def _decoded(data: str | bytes) -> str:
    if not isinstance(data, str | bytes | bytearray):
        raise TypeError(f"a record is text or bytes, not {type(data).__name__}")
    size = len(data.encode(errors="replace")) if isinstance(data, str) else len(data)
    if size > LARGEST_RECORD:
        raise RecordError("the record is over 1 MB", code="too_large")
    if isinstance(data, str):
        return data
    if utf_16 := _utf_16_order(data):
        try:
            return data.decode(utf_16)
        except UnicodeDecodeError:
            raise RecordError("the file starts as UTF-16 text, but is damaged", code="not_a_record") from None
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def _utf_16_order(data: bytes | bytearray) -> str | None:
    """With no byte-order mark, the zero in the first character tells: a record starts in ASCII."""
    if data.startswith(codecs.BOM_UTF16_LE) or re.match(rb"[\t-~]\0", data):
        return "utf-16-le"
    if data.startswith(codecs.BOM_UTF16_BE) or re.match(rb"\0[\t-~]", data):
        return "utf-16-be"
    return None


def _lines(text: str) -> Iterator[Line]:
    # Not splitlines(), which also breaks at characters that a name or a comment may hold.
    for number, line in enumerate(re.split("\r\n|\r|\n", text.lstrip("\ufeff")), 1):
        words = words_of(line)
        if words and not words[0].startswith("#"):
            yield Line(number, words)


def _check_format(line: Line | None) -> None:
    if line is None:
        raise RecordError("the record is empty", code="empty")
    found = re.fullmatch("marco-polo ([1-9][0-9]*)", " ".join(line.words).lower())
    if not found:
        cause = f"not a game record: it must be plain text (UTF-8) that starts with 'marco-polo {FORMAT}'"
        raise line.fault(cause, "not_a_record")
    if found[1] != str(FORMAT):
        cause = f"the record has a newer format, {quoted(found[1])}, than this program reads ({FORMAT})"
        raise line.fault(f"{cause}: update the program", "newer_format", found[1])


def _move(line: Line, players: int) -> tuple[int, int, str]:
    seat, *words = line.words
    if seat not in map(str, range(1, players + 1)):
        raise line.fault(f"there is no seat {quoted(seat)}: seats are 1 to {players}")
    if not words:
        raise line.fault("the seat must be followed by a move")
    return line.number, int(seat), normal_form(" ".join(words))
