"""The dice of a turn that was taken back. They come again, in their order, before any new one is rolled."""

from typing import NamedTuple

from marcopolo import Game
from marcopolo.move_kinds import parts_of


class Queue(NamedTuple):
    """Dice that stand in for each other.

    A seat's rerolls and black dice of a round are all one queue, so a roll by another name is the same roll.
    """

    round: int
    seat: int
    opening: str | None  # the colour, for the dice that open the round


class Die(NamedTuple):
    queue: Queue
    face: int


def queue_of(game: Game, colour: str) -> Queue:
    """Of a die that waits to be rolled."""
    assert game.seat is not None
    return Queue(game.round, game.seat, colour if game.view(None).phase == "roll" else None)


def dice_of(game: Game, roll: str) -> list[Die]:
    """Those of the roll that `game` waits for."""
    return [Die(queue_of(game, die[:-1]), int(die[-1])) for die in parts_of(roll).dice]


def take_next(put_back: list[Die], game: Game, colour: str) -> int | None:
    """The face that this die had before, if any. It leaves `put_back`."""
    queue = queue_of(game, colour) if put_back else None
    at = next((at for at, die in enumerate(put_back) if die.queue == queue), None)
    return None if at is None else put_back.pop(at).face
