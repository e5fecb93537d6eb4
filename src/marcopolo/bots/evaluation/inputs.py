"""The network's inputs.

A position is `SLOTS` row numbers, and the first layer is the sum of those rows. The rows come in tables,
with one for each kind of thing and each step of up to two amounts. Row 0 is all zeros, for what is absent.
"""

# Weights are tied to this. Tables and units are only ever added, after the old ones: so the weights
# of an earlier version still play as they did, with zeros for what they lack.
VERSION = 3
SLOTS = 208
HIDDEN = 256
SECOND = 32
CHARACTERS = 8  # that have rows

# The outlook's outputs, all for the mover at the game's end. Each but the last is the logit of a chance.
POST_OUTPUTS = 0  # a post in each of the 14 places
GOAL_OUTPUTS = 14  # one goal card fulfilled at least, and both
BEIJING_OUTPUTS = 16  # each of the four slots
DOUBT_OUTPUT = 20  # the logarithm of the standard deviation of the lead over the rivals' mean
OUTLOOK = 21

TABLES: list[tuple[int, int, int]] = []  # kinds, steps of the first amount, steps of the second


def _rows() -> int:
    return 1 + sum(kinds * first * second for kinds, first, second in TABLES)


def _table(kinds: int, first: int = 1, second: int = 1) -> int:
    """One number for its first row and its shape, which compiled code unpacks at no cost."""
    start = _rows()
    TABLES.append((kinds, first, second))
    return start << 16 | first << 8 | second


# Where in its turn the player is.
BEFORE_ACTION, TURN_OVER, FINISHED, AFTER_INCOME, AFTER_COMPENSATION = range(5)

_ROUNDS = 5  # "rounds" below is always the rounds still to come

TIME = _table(1, 8, _ROUNDS)  # dice, rounds
STAGE = _table(5 * 3)  # by what waits to be rolled
TABLE_RULES = _table(3 * 2, _ROUNDS)  # players and fee
CHARACTER = _table(CHARACTERS, _ROUNDS)
CHARACTER_PLAYERS = _table(CHARACTERS * 2, 3)  # and fee
CHARACTER_DICE = _table(CHARACTERS, 7)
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

RIVAL = _table(3 * CHARACTERS, _ROUNDS)  # by player count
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

ROWS_OF_VERSION_1 = _rows()

SUPPLY = _table(3 * 2, 5, 4)  # a held contract's worth, last round or not; dice to spare; pips short
SUPPLY_BOTH = _table(2, 5, 4)
SUPPLY_POINTS = _table(2, 16, 4)  # the most that this round's dice can complete; dice to spare
HELD_NEED = _table(44, 5)  # dice to supply it

STOP = _table(31 + 6 + 2, 4, 2)  # its card or income, Sumatra or Beijing; how ready the dice are; paid for
GOAL_STOP = _table(2, 4, 2)  # last round or not
POSTS_JOURNEYS = _table(3, 12, 6)  # Wilhelm, the Polos or another; journeys still to make
MILESTONE_STEPS = _table(3 * 2, 10, 6)  # to each of the last two posts that score; journeys
MILESTONE_CAMELS = _table(3 * 2, 9, _ROUNDS)  # lacking
MILESTONE_COINS = _table(3 * 2, 11, _ROUNDS)

RIVALS_CARD = _table(31, 3)  # the share of them who own it
RIVALS_INCOME = _table(6, 3, _ROUNDS)
RIVALS_BEIJING = _table(1, 8, _ROUNDS)  # nearness of the next to come
RIVALS_SUPPLY = _table(2, 12)  # points that they can complete this round
RIVALS_NEXT = _table(3, 7, 7)  # players; dice of the next to play; the most that any has
SPACE_WANTED = _table(8 * 3, 3, 3)  # empty, ours or theirs; rivals who need it; those short of the fee
ROW_FOR_RIVALS = _table(1, 10, 5)  # the best contract that they can pick, and the next
CARD_FOR_RIVALS = _table(31, 6)  # one of ours that a rival can still use

ROWS = _rows()
