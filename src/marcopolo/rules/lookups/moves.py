"""The move table in both directions: what a number means, and which number a move has."""

from marcopolo.rules.lookups import listing
from marcopolo.rules.terms import characters, kinds, places, sizes, spaces

_NUMBERS = {move: number for number, move in enumerate(listing.MOVES)}
# Searches discard contracts that they have not seen. That move is in no game, and has no text.
DISCARD_UNSEEN = len(listing.MOVES)
_PADDED = listing.MOVES + [(kinds.DISCARD, sizes.UNSEEN, 0, 0)] * (sizes.MOVE_TABLE - len(listing.MOVES))

KIND = [move[0] for move in _PADDED]
SUBJECT = [move[1] for move in _PADDED]
DETAIL = [move[2] for move in _PADDED]
LEVEL = [move[3] for move in _PADDED]
TAKEN = listing.TAKEN

_KINDS = [move[0] for move in listing.MOVES]
FIRST = [_KINDS.index(kind) for kind in range(kinds.COUNT)]


def _by_pair(kind: int, size: int) -> list[list[int]]:
    return [[_NUMBERS.get((kind, first, second, 0), 0) for second in range(size)] for first in range(size)]


ADJUST = _by_pair(kinds.ADJUST, sizes.DIE_KINDS)
STEP = _by_pair(kinds.STEP, places.COUNT)
CHOOSE = [_NUMBERS.get((kinds.CHOOSE, character, 0, 0), 0) for character in range(characters.ROWS)]
KEEP = _by_pair(kinds.KEEP, sizes.GOALS)
# The first of the ways to take so many coins and camels; each next one has one camel more.
TAKE_MIX = [_NUMBERS[kinds.TAKE, 5 + total * (total + 1) // 2, 0, 0] for total in range(11)]

SET_SIZE = [len(dice) for dice in listing.DICE_SETS]
SET_DIE = [[*dice, 0, 0][:3] for dice in listing.DICE_SETS]
SET_VALUE = listing.SET_VALUES
SET_HAS_OWN = [dice[0] < sizes.WHITE for dice in listing.DICE_SETS]


def _larger_sets() -> list[list[int]]:
    larger = [[0] * sizes.DIE_KINDS for _ in range(sizes.DIE_KINDS + 150)]
    numbers = {dice: number for number, dice in enumerate(listing.DICE_SETS)}
    for dice, number in numbers.items():
        if len(dice) > 1:
            larger[numbers[dice[:-1]]][dice[-1]] = number
    return larger


def _placings() -> list[list[int]]:
    placings = [[0] * sizes.DICE_SETS for _ in range(spaces.COUNT)]
    for (kind, space, dice, level), number in _NUMBERS.items():
        if kind < kinds.CARD and level <= 1:
            placings[space][dice] = number
    return placings


# A set with one more die, which must not sort before those in it.
SET_WITH = _larger_sets()
# By space and set of dice. At the bazaar this is level 1, and the other levels follow it.
PLACING = _placings()
