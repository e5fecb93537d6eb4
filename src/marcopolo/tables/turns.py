"""A seat's turns among a table's plays, found without replaying the game."""

from collections.abc import Sequence
from typing import NamedTuple

from marcopolo.tables.plays import Play

# What is answered between turns. No turn begins so.
_BETWEEN_TURNS = ("choose", "keep", "roll", "take", "income", "discard")


class Choice(NamedTuple):
    """Moves made on the same knowledge: from a turn's start, a roll or a draw, to the next."""

    start: int  # how many of the game's moves came before
    moves: tuple[str, ...]


def latest_turn(plays: Sequence[Play], seat: int) -> range:
    """The indexes of its plays, whether it has ended or not. Empty if the seat has had no turn here."""
    first: int | None = None
    for at in reversed(range(len(plays))):
        play = plays[at]
        is_own = play.version > 0 and play.moves[0][0] == seat  # version 0 has the moves of a record
        if first is not None and (not is_own or ends_turn(play)):
            break
        if is_own and not play.moves[0][1].startswith(_BETWEEN_TURNS):
            first = at
    if first is None:
        return range(0)
    last = next((at for at in range(first, len(plays)) if ends_turn(plays[at])), len(plays) - 1)
    return range(first, last + 1)


def ends_turn(play: Play) -> bool:
    return (play.moves[0][0], "end") in play.moves


def choices_so_far(plays: Sequence[Play], seat: int) -> list[Choice]:
    """Of the turn that the seat is in. The last is the one under way, and may have no move yet."""
    turn = latest_turn(plays, seat)
    first = turn.start if turn and not ends_turn(plays[turn[-1]]) else len(plays)
    count = moves_in(plays[:first])
    choices = [Choice(count, ())]
    for play in plays[first:]:
        count += len(play.moves)
        made = play.moves[: len(play.moves) - play.forced] if play.final else play.moves
        moves = tuple(move for _, move in made if not move.startswith("roll"))
        choices[-1] = Choice(choices[-1].start, choices[-1].moves + moves)
        if play.final:
            choices.append(Choice(count, ()))
    return choices


def moves_in(plays: Sequence[Play]) -> int:
    return sum(len(play.moves) for play in plays)
