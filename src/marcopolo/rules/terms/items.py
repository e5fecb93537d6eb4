"""What a bag can hold, in the order of `data.ITEMS`."""

COIN, CAMEL, PEPPER, SILK, GOLD, VP = range(6)
PLAIN = 6
# These are owed as tasks of the same number, and settled in this order.
GOOD, TWO_GOODS, INCOME, ANY_INCOME, CONTRACT, BLACK_DIE, MOVE = range(6, 13)
COUNT = 13
