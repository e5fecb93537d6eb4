"""Reads a record, as people and editors save it, into a deal and moves. Legality is the game's to check."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from marcopolo._encodings import encoding_of
from marcopolo.record.deal import Deal
from marcopolo.record.errors import RecordError
from marcopolo.record.faults import fault
from marcopolo.record.header import KEYWORDS, read_header
from marcopolo.record.line_forms import RecordLine
from marcopolo.record.lookalikes import words_as_typed, words_of
from marcopolo.record.spelling import normal_form
from marcopolo.record.writing import FORMATS
from marcopolo.rules.terms import sizes

LARGEST_RECORD = 1 << 20  # bytes


class Record(NamedTuple):
    deal: Deal
    # Line number, seat, and the move in normal form. A faulty line is refused only when it is reached,
    # so that an illegal move before it comes first.
    moves: Iterator[tuple[int, int, str]]


def read_record(data: str | bytes) -> Record:
    lines = _lines(_decoded(data))
    version = _check_format(next(lines, None))
    header: list[RecordLine] = []
    for line in lines:
        if _is_move(line):
            lines = chain([line], lines)
            break
        header.append(line)
    try:
        deal = read_header(version, header)
    except RecordError as error:
        if error.line is None:  # a missing line may only be misplaced
            list(_moves(lines, sizes.SEATS))
        raise
    return Record(deal, _moves(lines, deal.players))


def _decoded(data: str | bytes) -> str:
    if not isinstance(data, str | bytes | bytearray):
        raise TypeError(f"a record is text or bytes, not {type(data).__name__}")
    size = len(data.encode(errors="replace")) if isinstance(data, str) else len(data)
    if size > LARGEST_RECORD:
        raise fault("too_large").error()
    if isinstance(data, str):
        return data
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError:
        raise fault("not_text").error() from None


def _lines(text: str) -> Iterator[RecordLine]:
    # Not splitlines(), which also breaks at characters that a name or a comment may hold.
    for number, line in enumerate(re.split("\r\n|\r|\n", text), 1):
        words = words_of(line)
        if words and words[0].lower() == "name":
            words[2:] = words_as_typed(line)[2:]
        if words and not words[0].startswith("#"):
            yield RecordLine(number, words)


def _check_format(line: RecordLine | None) -> int:
    if line is None:
        raise fault("empty").error()
    found = re.fullmatch("marco-polo ([1-9][0-9]*)", " ".join(line.words).lower())
    if not found:
        raise line.refusal("not_a_record")
    if found[1] not in map(str, FORMATS):
        raise line.refusal("newer_format", text=found[1], most=FORMATS[-1])
    return int(found[1])


def _is_move(line: RecordLine) -> bool:
    return line.words[0].isascii() and line.words[0].isdigit()


def _moves(lines: Iterable[RecordLine], players: int) -> Iterator[tuple[int, int, str]]:
    for line in lines:
        seat, *words = line.words
        if seat.lower() in KEYWORDS:
            raise line.refusal("late_header", key=seat.lower())
        if not _is_move(line):
            raise line.refusal("unknown_line", text=" ".join(line.words))
        if seat not in map(str, range(1, players + 1)):
            raise line.refusal("no_seat", text=seat, most=players)
        if not words:
            raise line.refusal("no_move")
        yield line.number, int(seat), normal_form(" ".join(words))
