"""What kind a move is, and what it names. Everything outside `record` asks here instead of reading its text.

Each function takes a `Move`, or a move or a roll as a record writes it.
"""

from functools import lru_cache
from typing import NamedTuple, get_args

from marcopolo.answers.basics import MoveKind
from marcopolo.move import Move
from marcopolo.record.notation import DICE
from marcopolo.rules import data
from marcopolo.rules.lookups import listing
from marcopolo.rules.terms import kinds, spaces

_KINDS: tuple[MoveKind, ...] = get_args(MoveKind)

MAIN_ACTIONS = frozenset(_KINDS[: kinds.CARD + 1])
BONUS_ACTIONS = frozenset(_KINDS[kinds.COMPLETE : kinds.BUY_BLACK + 1])

_NAMED_FROM = {
    kinds.BAZAAR: spaces.NAMES,
    kinds.CARD: data.CARDS,
    kinds.COMPLETE: data.CONTRACTS,
    kinds.PICK: data.CONTRACTS,
    kinds.DISCARD: data.CONTRACTS,
    kinds.STEP: data.PLACES,
    kinds.RELOCATE: data.PLACES,
    kinds.INCOME: data.PLACES,
    kinds.CHOOSE: data.CHARACTERS,
    kinds.KEEP: data.GOALS,
}


class Parts(NamedTuple):
    kind: MoveKind
    names: tuple[str, ...]  # the bazaar row, card, contract, places, character or goals
    dice: tuple[str, ...]  # those that it places, changes or rolls


@lru_cache(maxsize=8192)
def parts_of(move: Move | str) -> Parts:
    if isinstance(move, str):
        verb, *rolled = move.lower().split() or [""]
        if verb == "roll":
            return Parts("roll", (), tuple(rolled))
        move = Move.parse(move)
    kind, subject, detail, _ = listing.MOVES[move]
    named = (subject, detail) if kind in (kinds.STEP, kinds.KEEP) else (subject,)
    names = tuple(_NAMED_FROM[kind][number] for number in named) if kind in _NAMED_FROM else ()
    dice: tuple[int, ...] = ()
    if kind <= kinds.CARD:
        dice = listing.DICE_SETS[detail]
    elif kind in (kinds.PURSE, kinds.REROLL, kinds.ADJUST):
        dice = (subject,)
    return Parts(_KINDS[kind], names, tuple(DICE[die] for die in dice))


def kind_of(move: Move | str) -> MoveKind:
    return parts_of(move).kind


def without_dice(move: Move | str) -> str:
    """Such as "bazaar silk 3" or "travel": the same for two moves that differ only in the dice placed."""
    return str(move).partition(" with ")[0]


def main_action(move: Move | str) -> str | None:
    """Such as "travel" or "bazaar silk". None for a move that is no main action."""
    kind, names, _ = parts_of(move)
    return " ".join((kind, *names)) if kind in MAIN_ACTIONS else None


def is_secret(move: Move | str) -> bool:
    """Only the seat that made it may know the move before the game is over."""
    return kind_of(move) == "keep"
