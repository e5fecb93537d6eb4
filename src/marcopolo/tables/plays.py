"""A play: what a player sent at once, the rolls that it caused, and the choices that were no choices."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from marcopolo import Game, IllegalMove, Move
from marcopolo.record.spelling import normal_form
from marcopolo.story.turns import ends_turn, play_revealing
from marcopolo.tables.put_back import Die, take_next
from marcopolo.tables.seats.duplicate import Duplicate

Moves = tuple[tuple[int, str], ...]  # seat and text, as in a record


class Play(NamedTuple):
    version: int
    moves: Moves
    forced: int = 0  # so many of the last moves were made for the player
    final: bool = True  # it showed something or ended the turn, so nothing up to here can be undone


class Undo(NamedTuple):
    version: int
    takes_back: int  # so many plays
    helped: int | None = None  # the seat, if it went back further than an ordinary undo


Entry = Play | Undo


def make_play(
    game: Game,
    version: int,
    texts: Sequence[str],
    dice: Random,
    *,
    with_forced: bool,
    duplicate: Duplicate | None = None,
    put_back: list[Die] | None = None,
) -> Play:
    """Make the moves of whoever decides in `game`. After an IllegalMove, `game` is of no more use."""
    seat = game.seat
    assert seat is not None
    phase = game.view(seat).phase
    moves: list[tuple[int, str]] = []
    revealed = False
    for text in texts:
        # Checked before the next move is looked at, or refusals would tell what was drawn.
        if revealed or game.seat != seat:
            raise IllegalMove(f"'{moves[-1][1]}' must be the last of the moves that are sent together")
        move = str(Move.parse(text))
        revealed = play_revealing(game, move)
        moves.append((seat, move))
    moves += roll_dice(game, dice, duplicate, put_back)
    chosen = len(moves)
    while with_forced and (only := only_choice(game, seat)):
        game.play(only)
        moves.append((seat, only))
    turn_over = game.seat != seat or game.view(seat).phase != phase or _ends_turn(moves)
    return Play(version, tuple(moves), len(moves) - chosen, final=revealed or turn_over)


def passes_turn(before: Game, play: Play, after: Game) -> bool:
    """Whether the clock starts afresh after the play, and a bot that stood in for one turn is done."""
    return (
        after.seat != before.seat
        or _ends_turn(play.moves)
        or after.view(None).phase != before.view(None).phase
    )


def _ends_turn(moves: Sequence[tuple[int, str]]) -> bool:
    return any(ends_turn(move) for _, move in moves)


def roll_dice(
    game: Game, dice: Random, duplicate: Duplicate | None = None, put_back: list[Die] | None = None
) -> Moves:
    """Make every roll that the game waits for. The dice of `put_back` that come again leave it."""
    rolls = []
    while game.dice_to_roll and (seat := game.seat):
        colours = game.dice_to_roll
        if duplicate and game.view(None).phase == "roll":
            faces = duplicate.opening_dice(game.round, seat, len(colours))
        else:
            faces = [take_next(put_back or [], game, colour) or dice.randint(1, 6) for colour in colours]
        roll = normal_form("roll " + " ".join(map("{}{}".format, colours, faces)))
        game.play(roll)
        rolls.append((seat, roll))
    return tuple(rolls)


def only_choice(game: Game, seat: int) -> str | None:
    """The single answer to a question. One that could not be undone is left for the player to confirm."""
    if game.seat != seat or len(legal := game.legal_moves()) != 1 or not game.view(seat).pending:
        return None
    return None if play_revealing(game.copy(), str(legal[0])) else str(legal[0])
