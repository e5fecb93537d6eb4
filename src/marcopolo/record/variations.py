"""What format 3 adds to a record's moves: variations, comments, and moves that wait after a correction."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from marcopolo.record.deal import GUESS, Deal
from marcopolo.record.faults import fault
from marcopolo.record.header import KEYWORDS
from marcopolo.record.line_forms import RecordLine
from marcopolo.record.spelling import cased, normal_form
from marcopolo.record.writing import as_read, format_of, header_lines
from marcopolo.rules import data

LONGEST_TITLE = 80
LONGEST_COMMENT = 2000
_DEEPEST_INDENT = 8
_ABOUT_A_MOVE = ("comment", "drawn")


class NotedMove(NamedTuple):
    """A move in a tree. Of those with one parent, the first goes on with the line."""

    id: int
    parent: int  # 0 for the start
    seat: int
    move: str
    cards: tuple[str, ...] = ()  # the face-down contracts that it turns up; none to take the deal's
    comment: str = ""
    waiting: bool = False  # it, or a move before it, no longer fits since a correction
    recorded: bool = False  # it was made in the game itself
    line: int = 0  # in the file


def clean_comment(text: str) -> str:
    """A comment as a record can hold it."""
    return "\n".join(map(as_read, text.splitlines())).strip()


def read_moves(lines: Iterable[RecordLine], players: int, version: int) -> Iterator[NotedMove]:
    """A faulty line is refused only when it is reached, so that an illegal move before it comes first."""
    last = base = NotedMove(0, 0, 0, "")  # the line's latest move, and the one that the next follows
    outer: list[tuple[NotedMove, RecordLine]] = []  # where each open bracket leads back to
    known, is_noting = {0: base}, False
    for line in lines:
        keyword = line.words[0].lower() if version > 2 else ""
        if keyword in _ABOUT_A_MOVE:
            if not is_noting or (keyword == "drawn" and last.recorded):
                raise line.refusal("misplaced_line", key=keyword)
            last = _noted(last, keyword, line)
            continue
        if is_noting:
            yield last._replace(comment=last.comment.strip())
            is_noting = False
        if keyword and line.words == ["("]:
            if not last.id:
                raise line.refusal("misplaced_line", key="(")
            outer.append((last, line))
            last, base = known[0], known[last.parent]
        elif keyword and line.words == [")"]:
            if not outer:
                raise line.refusal("misplaced_line", key=")")
            last = base = outer.pop()[0]
        else:
            is_marked = keyword == "waiting" and len(line.words) > 1
            seat, move = _move(line._replace(words=line.words[is_marked:]), players)
            waiting, is_noting = is_marked or base.waiting, True
            last = NotedMove(len(known), base.id, seat, move, waiting=waiting, line=line.number)
            last = base = known[last.id] = last._replace(recorded=not outer and not waiting)
    if is_noting:
        yield last._replace(comment=last.comment.strip())
    if outer:
        raise outer[-1][1].refusal("open_bracket")


def is_move(line: RecordLine) -> bool:
    return line.words[0].isascii() and line.words[0].isdigit()


def _move(line: RecordLine, players: int) -> tuple[int, str]:
    seat, *words = line.words
    if seat.lower() in KEYWORDS:
        raise line.refusal("late_header", key=seat.lower())
    if not is_move(line):
        raise line.refusal("unknown_line", text=" ".join(line.words))
    if seat not in map(str, range(1, players + 1)):
        raise line.refusal("no_seat", text=seat, most=players)
    if not words:
        raise line.refusal("no_move")
    return int(seat), normal_form(" ".join(words))


def _noted(move: NotedMove, keyword: str, line: RecordLine) -> NotedMove:
    words = line.words[1:]
    if keyword == "drawn":
        cards = tuple(map(cased, words))
        for card in cards:
            if card.removesuffix(GUESS) not in data.CONTRACTS:
                first, *_, last = data.PILE_CONTRACTS
                raise line.refusal("unknown_id", kind="contract", text=card, first=first, last=last)
        return move._replace(cards=cards)
    comment = move.comment + as_read(" ".join(words))
    if len(comment) > LONGEST_COMMENT:
        raise fault("long_text", key=keyword, most=LONGEST_COMMENT).error(line.number)
    return move._replace(comment=comment + "\n")


def write_analysis(deal: Deal, moves: Sequence[NotedMove], title: str) -> str:
    """`deal` is that of the main line's end. With nothing to add to that line, this is a plain record."""
    body = list(_body(moves))
    is_plain = not title and len(body) == len(moves) and not any(move.waiting for move in moves)
    first, *header = header_lines(deal, format_of(deal) if is_plain else 3)
    return "\n".join([first, *([f"title {title}"] if title else []), *header, *body]) + "\n"


def _body(moves: Sequence[NotedMove]) -> Iterator[str]:
    children = defaultdict(list)
    for move in moves:
        children[move.parent].append(move)
    # A stack, since variations can lie deeper than Python recurses.
    to_write: list[str | tuple[list[NotedMove], int]] = [(children[0], 0)]
    while to_write:
        next_up = to_write.pop()
        if isinstance(next_up, str):
            yield next_up
        elif next_up[0]:
            (move, *others), depth = next_up
            indent = "  " * min(depth, _DEEPEST_INDENT)
            yield from (indent + line for line in _lines_of(move, in_variation=depth > 0))
            to_write.append((children[move.id], depth))
            for other in reversed(others):
                to_write += [f"{indent})", ([other], depth + 1), f"{indent}("]


def _lines_of(move: NotedMove, *, in_variation: bool) -> Iterator[str]:
    yield f"{'waiting ' * move.waiting}{move.seat} {move.move}"
    if move.cards and (in_variation or move.waiting):
        yield " ".join(["drawn", *move.cards])
    yield from (f"comment {line}".rstrip() for line in move.comment.splitlines())
