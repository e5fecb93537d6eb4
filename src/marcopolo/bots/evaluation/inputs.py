"""The network's inputs.

A position is `SLOTS` row numbers, and the first layer is the sum of those rows. The rows come in tables,
with one for each kind of thing and each step of up to two amounts. Row 0 is all zeros, for what is absent.
"""

# Weights are tied to this. Raise it whenever `features` changes what a row means.
VERSION = 1
SLOTS = 156
HIDDEN = 128
SECOND = 32

TABLES: list[tuple[int, int, int]] = []  # kinds, steps of the first amount, steps of the second


def _table(kinds: int, first: int = 1, second: int = 1) -> int:
    """One number for its first row and its shape, which compiled code unpacks at no cost."""
    start = 1 + sum(a * b * c for a, b, c in TABLES)
    TABLES.append((kinds, first, second))
    return start << 16 | first << 8 | second


# Where in its turn the player is.
BEFORE_ACTION, TURN_OVER, FINISHED, AFTER_INCOME, AFTER_COMPENSATION = range(5)

_ROUNDS = 5  # "rounds" below is always the rounds still to come

TIME = _table(1, 8, _ROUNDS)  # dice, rounds
STAGE = _table(5 * 3)  # by what waits to be rolled
TABLE_RULES = _table(3 * 2, _ROUNDS)  # players and fee
CHARACTER = _table(8, _ROUNDS)
CHARACTER_PLAYERS = _table(8 * 2, 3)  # and fee
CHARACTER_DICE = _table(8, 7)
NEXT_ORDER = _table(3, 4)  # players; seats before this one next round
BLACK_DICE = _table(3, 5)  # whether one can be bought now, later or not; supply

COINS = _table(1, 40)
COINS_LATE = _table(1, 12, _ROUNDS)
LAST_COINS = _table(1, 10)  # towards the next point, in round 5
CAMELS = _table(1, 22)
CAMELS_LATE = _table(1, 9, _ROUNDS)
GOODS = _table(3, 12)
GOODS_LATE = _table(2, 9, _ROUNDS)  # with a post in Beijing or not
COMPLETED = _table(1, 13)
CONTRACT_LEAD = _table(1, 9, _ROUNDS)
LAST_LEAD = _table(1, 7, 4)  # in round 5, with the contracts that rivals may still complete
POSTS = _table(2, 12, _ROUNDS)  # Wilhelm or not

DICE_AT_LEAST = _table(5, 6)
OTHER_DICE = _table(1, 4, 4)  # white and black; the best of them
SPACE = _table(8 * 6)  # free or for a fee; open, closed, or closed but for white and black dice
SPACE_FOR_RIVALS = _table(8 * 3, 4)  # empty, ours or theirs; rivals who could go there
KHAN = _table(2, 7)  # whether we can; the die needed

HELD = _table(45)
HELD_COUNT = _table(1, 3, _ROUNDS)
HELD_LACK = _table(3, 8, 4)  # worth; dice to supply it; camels lacking
HELD_IN_TIME = _table(3 * 2, 7)  # worth, last round or not; dice to spare
NEAREST_LACKS = _table(4, 5)
BOTH_LACK = _table(4, 7)
SURPLUS = _table(4, 7)
ROW_BEST = _table(3, 9, 3)  # by goods lacking; points; room in the hand
ROW_SIZE = _table(2, 7)

FIGURE = _table(25, _ROUNDS)
POST = _table(14)
OWN_INCOME = _table(6, _ROUNDS)
OWN_CARD = _table(31, _ROUNDS)
CARD_FED = _table(31, 7)
CARD_NOW = _table(31, 7)
CARD_SHARED = _table(1, 5, 5)  # cards owned; those that a rival owns too
CARD_AHEAD = _table(31, 6)  # nearness
TILE_AHEAD = _table(10, 4)
TOWN_AHEAD = _table(6, 6)
BEIJING_AHEAD = _table(4, 8)
WITHIN_MEANS = _table(4, 5)  # places and goals that the purse reaches; and the dice too
NEXT_PLACE_LACKS = _table(2, 7, 6)  # the nearest place, or the next goal; camels; coins
NEXT_PLACE_STEPS = _table(2, 7, 7)  # steps; what the dice allow

GOALS_LEFT = _table(1, 5, _ROUNDS)
GOAL_AHEAD = _table(13, 7)
TOUR_POINTS = _table(5, 14, _ROUNDS)
TOUR_WORTH = _table(1, 14)
TOUR_STEPS = _table(1, 18)
TOUR_CAMELS = _table(1, 20)
TOUR_COINS = _table(1, 10)

RIVAL = _table(3 * 8, _ROUNDS)  # by player count
RIVAL_FIGURE = _table(25)
RIVALS_DICE = _table(1, 13, _ROUNDS)
RIVALS_PIPS = _table(1, 12)
RIVALS_COINS = _table(1, 28)
RIVALS_CAMELS = _table(1, 14)
RIVALS_GOODS = _table(1, 14)
RIVALS_POSTS = _table(1, 18)
RIVALS_INCOMES = _table(1, 8, _ROUNDS)
RIVALS_CARDS = _table(1, 7, _ROUNDS)
RIVALS_HELD = _table(1, 10)  # points
RIVALS_LACK = _table(4, 7)

ROWS = _table(0) >> 16
TABLES.pop()
