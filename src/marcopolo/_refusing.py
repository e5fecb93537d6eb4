"""The message with which a game refuses a move."""

from collections.abc import Sequence

from marcopolo.move import Move
from marcopolo.record import notation

_MOST_LISTED = 40


def refusal(cause: str, seat: int | None, dice_to_roll: Sequence[str], moves: Sequence[Move]) -> str:
    if seat is None:
        return f"{cause}: the game is over"
    if dice_to_roll:
        example = notation.write_roll(dice_to_roll, 44790)
        return f"{cause}: it is seat {seat}'s turn, and only a roll is legal, such as '{example}'"
    legal = [str(move) for move in moves]
    if len(legal) > _MOST_LISTED:
        # One of each kind says more than the first few, which are all at the bazaar.
        kinds = {text.split(" with ")[0].rstrip("123456 "): text for text in legal}
        legal = [*kinds.values(), f"and {len(legal) - len(kinds)} more like these"]
    return f"{cause}: it is seat {seat}'s turn, and the legal moves are: {', '.join(legal)}"
