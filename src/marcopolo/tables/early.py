"""Choices that wait for nobody: a seat answers ahead, and the answers are played in the record's order."""

from collections.abc import Sequence
from random import Random
from typing import cast

from marcopolo import Game, View, story
from marcopolo.answers.options import Option, Options
from marcopolo.answers.tables import Early
from marcopolo.tables.plays import Moves, roll_dice
from marcopolo.tables.put_back import Die
from marcopolo.tables.seats.seating import Seating

PHASES = ("keep", "income", "compensation")
# Not a discard: it follows a draw, which nobody may see early.
KINDS = ("keep", "take", "income")
# These would tell of the imagined game's draws.
UNSURE = ("enables", "reveals")


def foreseen(view: View, answers: Sequence[str]) -> Early | None:
    """Those of the answers that fit the viewer's choices to come in this phase, and the next question.

    The game is imagined on from the view alone, so nothing here can tell a secret.
    """
    seat, phase = view.seat, view.phase
    if phase not in PHASES or seat is None or seat == view.to_move:
        return None
    game, dice = view.sample(0, auto_roll=False), Random(0)
    while game.seat != seat and game.view(None).phase == phase:
        game.play(game.legal_moves()[0])
        roll_dice(game, dice)
    given: list[Option] = []
    options = _options(game, seat, phase)
    for text in answers:
        fitting = [option for option in options["moves"] if option["move"] == text] if options else []
        if not fitting:
            break
        given += fitting
        game.play(text)
        roll_dice(game, dice)
        options = _options(game, seat, phase)
    if not given and not options:
        return None
    pending = story.position(game.view(seat))["pending"] if options else []
    return cast(Early, {"given": given, "options": options, "pending": pending})


def _options(game: Game, seat: int, phase: str) -> Options | None:
    if not _asks(game, seat, phase):
        return None
    options = story.options(game.view(seat))
    if any(option["kind"] not in KINDS for option in options["moves"]):
        return None
    sure = [{key: fact for key, fact in option.items() if key not in UNSURE} for option in options["moves"]]
    return {**options, "moves": cast(list[Option], sure)}


def play_kept(
    game: Game, phase: str, seating: Seating, dice: Random, put_back: list[Die] | None = None
) -> tuple[Moves, Seating]:
    """Play what was answered early in that phase, as far as the game gets. What no longer fits is dropped."""
    moves: Moves = ()
    while (seat := game.seat) and (answers := seating[seat].early) and _asks(game, seat, phase):
        seating = seating.seating(seat, seating[seat].but(early=()))
        for text in answers:
            if not _asks(game, seat, phase) or text not in map(str, game.legal_moves()):
                break
            game.play(text)
            moves += ((seat, text), *roll_dice(game, dice, seating.duplicate, put_back))
    if game.view(None).phase != phase:
        seating = seating.but(sitters=tuple(sitter.but(early=()) for sitter in seating.sitters))
    return moves, seating


def _asks(game: Game, seat: int, phase: str) -> bool:
    return game.seat == seat and game.view(None).phase == phase
