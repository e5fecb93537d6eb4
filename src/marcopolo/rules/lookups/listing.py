"""Every move that can ever be legal, rolls apart. A move's number is its place in `MOVES`.

Those numbers are the action space of the environments, so the order must never change.
"""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement

from marcopolo.rules import data
from marcopolo.rules.lookups import components
from marcopolo.rules.terms import characters, kinds, places, sizes, spaces

# There is one white die. A set of one die has the number of that die.
DICE_SETS = [
    dice
    for size in (1, 2, 3)
    for dice in combinations_with_replacement(range(sizes.DIE_KINDS), size)
    if len([die for die in dice if sizes.WHITE <= die < sizes.BLACK]) < 2
]
SET_VALUES = [min([die % 6 for die in dice]) + 1 for dice in DICE_SETS]

# As plain items: one good, two different goods, then each mix of 1 to 10 coins and camels.
TAKEN = [
    *(
        [0, 0, *(int(good in goods) for good in range(3)), 0]
        for n in (1, 2)
        for goods in combinations(range(3), n)
    ),
    *([total - camels, camels, 0, 0, 0, 0] for total in range(1, 11) for camels in range(total + 1)),
]


def _sets(size: int) -> list[int]:
    return [number for number, dice in enumerate(DICE_SETS) if len(dice) == size]


def _moves() -> Iterator[tuple[int, int, int, int]]:
    """Kind, subject, detail and level. `terms.kinds` says what they mean."""

    def each(kind: int, subjects: range) -> Iterator[tuple[int, int, int, int]]:
        return ((kind, subject, 0, 0) for subject in subjects)

    dice = range(sizes.DIE_KINDS)
    yield from ((kinds.COINS, spaces.COINS, die, 0) for die in dice)
    for row, bazaar in enumerate(data.COMPONENTS["bazaar"].values(), spaces.CAMEL):
        for chosen in _sets(bazaar["dice"]):
            yield from ((kinds.BAZAAR, row, chosen, level + 1) for level in range(SET_VALUES[chosen]))
    yield from ((kinds.KHAN, spaces.KHAN, die, 0) for die in dice)
    yield from ((kinds.CONTRACTS, spaces.CONTRACTS, die, 0) for die in dice)
    yield from (
        (kinds.TRAVEL, spaces.TRAVEL, chosen, 0) for chosen in _sets(components.SPACE_DICE[spaces.TRAVEL])
    )
    yield from ((kinds.CARD, card, die, 0) for card in range(sizes.CARDS) for die in dice)
    yield from each(kinds.COMPLETE, range(sizes.CONTRACTS))
    yield from each(kinds.PURSE, dice)
    yield from each(kinds.REROLL, dice)
    yield from (
        (kinds.ADJUST, die, to, 0) for die in dice for to in (die - 1, die + 1) if to // 6 == die // 6
    )
    yield from each(kinds.BUY_BLACK, range(1))
    yield from each(kinds.END, range(1))
    yield from each(kinds.TAKE, range(len(TAKEN)))
    yield from each(kinds.PICK, range(sizes.CONTRACTS))
    yield from each(kinds.DISCARD, range(sizes.CONTRACTS))
    yield from ((kinds.STEP, start, end, 0) for start, end in components.STEPS)
    yield from each(kinds.RELOCATE, range(places.WITH_POSTS))
    yield from each(kinds.INCOME, range(places.FIRST_TOWN, places.BEIJING))
    yield from each(kinds.TRADE, range(sizes.TRADES))
    yield from each(kinds.STOP, range(1))
    yield from each(kinds.CHOOSE, range(characters.BASE))
    yield from ((kinds.KEEP, first, second, 0) for first, second in combinations(range(sizes.GOALS), 2))
    yield from each(kinds.CHOOSE, range(characters.BASE, characters.COUNT))


MOVES = list(_moves())
