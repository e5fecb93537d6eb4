"""Moves and rolls as text."""

from collections.abc import Iterable, Sequence

from marcopolo.rules import data
from marcopolo.rules.lookups import components, listing
from marcopolo.rules.terms import kinds, sizes, spaces

COLOURS = ("", "w", "b")
DICE = tuple(f"{colour}{value}" for colour in COLOURS for value in range(1, 7))
UNSET_DICE = tuple(die[:-1] + "?" for die in DICE)  # Raschid's
_SETS = [" ".join([DICE[die] for die in dice]) for dice in listing.DICE_SETS]
_BY_NAME = {
    kinds.COMPLETE: ("complete", data.CONTRACTS),
    kinds.PICK: ("pick", data.CONTRACTS),
    kinds.DISCARD: ("discard", data.CONTRACTS),
    kinds.PURSE: ("purse with", DICE),
    kinds.REROLL: ("reroll", DICE),
    kinds.RELOCATE: ("relocate", data.PLACES),
    kinds.INCOME: ("income", data.PLACES),
    kinds.CHOOSE: ("choose", data.CHARACTERS),
}


def _bag(amounts: Iterable[int]) -> str:
    return " ".join([f"{amount} {item}" for amount, item in zip(amounts, data.ITEMS, strict=False) if amount])


def _text(kind: int, subject: int, detail: int, level: int) -> str:
    match kind:
        case kinds.BAZAAR:
            return f"bazaar {spaces.NAMES[subject]} {level} with {_SETS[detail]}"
        case kinds.COINS | kinds.KHAN | kinds.CONTRACTS | kinds.TRAVEL:
            return f"{spaces.NAMES[subject]} with {_SETS[detail]}"
        case kinds.CARD:
            return f"card {data.CARDS[subject]} with {DICE[detail]}"
        case kinds.ADJUST:
            return f"adjust {DICE[subject]} to {detail % 6 + 1}"
        case kinds.TAKE:
            return f"take {_bag(listing.TAKEN[subject])}"
        case kinds.STEP:
            return f"step {data.PLACES[subject]} {data.PLACES[detail]}"
        case kinds.TRADE:
            trade = components.TRADES[subject]
            pay, get = (_bag(trade[side].get(item, 0) for item in data.ITEMS) for side in ("pay", "get"))
            return f"trade {pay} for {get}"
        case kinds.KEEP:
            return f"keep {data.GOALS[subject]} {data.GOALS[detail]}"
        case kinds.BUY_BLACK:
            return "buy black"
        case kinds.END:
            return "end"
        case kinds.STOP:
            return "stop"
    verb, names = _BY_NAME[kind]
    return f"{verb} {names[subject]}"


MOVE_TEXTS = tuple(_text(*move) for move in listing.MOVES)


def write_roll(colours: Sequence[str], faces: int) -> str:
    """`faces` is as the kernel takes it: a digit in base 6 for each die."""
    dice = [6 * COLOURS.index(colour) + faces // 6**nth % 6 for nth, colour in enumerate(colours)]
    return " ".join(["roll", *(DICE[die] for die in sorted(dice))])


def read_roll(colours: Sequence[str], text: str) -> int:
    """The faces of a roll in normal form, or `sizes.NONE` unless it is a roll of just these dice."""
    verb, *dice = text.split(" ")
    if verb != "roll" or [die[:-1] for die in dice] != list(colours) or not set(dice) <= set(DICE):
        return sizes.NONE
    return sum([(int(die[-1]) - 1) * 6**nth for nth, die in enumerate(dice)])
