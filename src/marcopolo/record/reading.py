"""Reads a record, as people and editors save it, into a deal and moves. Legality is the game's to check."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from marcopolo._encodings import encoding_of
from marcopolo.record.deal import Deal
from marcopolo.record.errors import RecordError
from marcopolo.record.faults import fault
from marcopolo.record.header import read_header
from marcopolo.record.line_forms import RecordLine
from marcopolo.record.lookalikes import words_as_typed, words_of
from marcopolo.record.variations import LONGEST_TITLE, NotedMove, is_move, read_moves
from marcopolo.record.writing import FORMATS, as_read
from marcopolo.rules.terms import sizes

LARGEST_RECORD = 1 << 20  # bytes
_OWN_WORDS = {"name": 2, "title": 1, "comment": 1}  # from which word on a line is somebody's own text
_PASTED = re.compile(r"^[>\s]*(?:```(?:text|txt)?\s*$)?")  # a mail's quoting, or a forum's fence around code


class Record(NamedTuple):
    deal: Deal
    # Line number, seat, and the move in normal form. A faulty line is refused only when it is reached,
    # so that an illegal move before it comes first.
    moves: Iterator[tuple[int, int, str]]


def read_record(data: str | bytes) -> Record:
    """Of an analysis, the main line."""
    deal, _, moves = read_analysis(data)
    return Record(deal, ((noted.line, noted.seat, noted.move) for noted in moves if noted.recorded))


def read_analysis(data: str | bytes) -> tuple[Deal, str, Iterator[NotedMove]]:
    """The deal, the title, and every move, parents first."""
    lines = _lines(_decoded(data))
    version = _check_format(next(lines, None))
    header: list[RecordLine] = []
    title = ""
    for line in lines:
        keyword = line.words[0].lower() if version > 2 else ""
        if is_move(line) or keyword == "waiting":
            lines = chain([line], lines)
            break
        if keyword != "title":
            header.append(line)
        elif title:
            raise line.refusal("repeated_line", key=keyword)
        elif len(title := as_read(" ".join(line.words[1:]))) > LONGEST_TITLE:
            raise line.refusal("long_text", key=keyword, most=LONGEST_TITLE)
    try:
        deal = read_header(version, header)
    except RecordError as error:
        if error.line is None:  # a missing line may only be misplaced
            list(read_moves(lines, sizes.SEATS, version))
        raise
    return deal, title, read_moves(lines, deal.players, version)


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
        line = _PASTED.sub("", line)
        words = words_of(line)
        if words and (first := _OWN_WORDS.get(words[0].lower())):
            words[first:] = words_as_typed(line)[first:]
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
