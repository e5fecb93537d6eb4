"""`Move`, and the table of all moves."""

from typing import Any

from marcopolo.record.errors import IllegalMove, quoted
from marcopolo.record.notation import MOVE_TEXTS
from marcopolo.record.spelling import normal_form


class Move:
    """`str(move)` is its notation without the seat, and `int(move)` its place in `MOVES`.

    Each move exists once: get it from `legal_moves()`, `Move.parse` or `MOVES`.
    """

    def __init__(self, *arguments: object) -> None:
        self._number: int
        raise TypeError("moves are not made: use Move.parse(text) or MOVES[number]")

    @staticmethod
    def parse(text: str) -> "Move":
        if not isinstance(text, str):
            raise TypeError(f"expected the text of a move, not {type(text).__name__}")
        move = find(text)
        if move is None:
            raise IllegalMove(f"{quoted(text)} is not a move of this game")
        return move

    def __str__(self) -> str:
        return MOVE_TEXTS[self._number]

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"

    def __int__(self) -> int:
        return self._number

    def __index__(self) -> int:
        return self._number

    def __hash__(self) -> int:
        return self._number

    def __eq__(self, other: object) -> bool:
        return self is other

    def __lt__(self, other: object) -> bool:
        return self._number < int(other) if isinstance(other, Move) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        return _parse, (str(self),)


def _parse(text: str) -> Move:
    return Move.parse(text)


def _all_moves() -> tuple[Move, ...]:
    moves = []
    for number in range(len(MOVE_TEXTS)):
        move: Move = Move.__new__(Move)
        move._number = number
        moves.append(move)
    return tuple(moves)


def find(text: str) -> Move | None:
    move = _BY_TEXT.get(text)
    return _BY_TEXT.get(normal_form(text)) if move is None else move


MOVES = _all_moves()
_BY_TEXT = dict(zip(MOVE_TEXTS, MOVES, strict=True))
