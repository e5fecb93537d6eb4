"""What a turn and a choice are, for the tables, the tutor, reviews and puzzles alike.

A turn is what a seat does from its first action to `end`, with the rolls in between. Choosing a character and
keeping goals count as turns of one move. Incomes, a round's dice and compensation lie between turns.

A choice is the part of a turn that is decided on the same knowledge. It begins where the player has more than
one legal move, and lasts until the turn ends or something comes to light, such as a roll or a draw.
"""

from collections.abc import Sequence
from typing import NamedTuple

from marcopolo.game import Game, play_noted
from marcopolo.move import Move
from marcopolo.move_kinds import BONUS_ACTIONS, MAIN_ACTIONS, kind_of
from marcopolo.story import narrator
from marcopolo.view import View

MOST_CHOICES = 6  # judged in one turn: a handicap can pay for hundreds of rerolls

_LAST = frozenset(["end", "choose", "keep"])
_FIRST = _LAST.union(MAIN_ACTIONS, BONUS_ACTIONS)


class TurnSpan(NamedTuple):
    """A turn is `history[start:stop]`."""

    seat: int
    start: int
    stop: int
    is_over: bool  # false for the last, if the history stops in the middle of it
    is_opening: bool  # it chooses a character or keeps goals


class Choice(NamedTuple):
    start: int  # how many of the turn's moves came before
    view: View  # what the player knew
    moves: tuple[str, ...]
    is_over: bool  # false for the last, if the player could still add to it


def ends_turn(move: Move | str) -> bool:
    return kind_of(move) in _LAST


def turns_in(history: Sequence[tuple[int, str]]) -> list[TurnSpan]:
    """The turns among a game's seats and moves, found without replaying them."""
    found, start = [], None
    for at, (seat, move) in enumerate(history):
        kind = kind_of(move)
        if start is None and kind in _FIRST:
            start = at
        if start is not None and kind in _LAST:
            found.append(TurnSpan(seat, start, at + 1, True, kind != "end"))
            start = None
    if start is not None:
        found.append(TurnSpan(history[start][0], start, len(history), False, False))
    return found


def play_revealing(game: Game, move: Move | str) -> bool:
    """Make the move, and tell whether it brings a roll, a draw or anything else to light."""
    journal, after = play_noted(game, move), game.view(None)
    return narrator.reveals(narrator.told(journal, after), after) is not None


def play_in_choice(game: Game, move: Move | str) -> bool:
    """Make the move, and tell whether its player may go on without looking at the table again."""
    seat = game.seat
    return not (play_revealing(game, move) or ends_turn(move) or game.seat != seat)


def choices_in(before: Game, moves: Sequence[str]) -> list[Choice]:
    """The choices among a turn's moves. `before` is the game at its start, which must not roll by itself."""
    game, found = before.copy(), list[Choice]()
    for at, move in enumerate(moves):
        if not found or found[-1].is_over:
            if len(game.legal_moves()) < 2:
                game.play(move)
                continue
            found.append(Choice(at, game.view(game.seat), (), False))
        found[-1] = found[-1]._replace(moves=(*found[-1].moves, move), is_over=not play_in_choice(game, move))
    return found


def judged(choices: Sequence[Choice]) -> list[Choice]:
    """Those of one turn that the tutor and a review look at: the first, and the last few."""
    return [*choices[:1], *choices[1:][1 - MOST_CHOICES :]]
