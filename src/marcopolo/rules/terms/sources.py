"""Where a task comes from. No rule reads this: it lets a page say why it asks."""

ARRIVAL, ROUND, COMPENSATION, REROLL, BLACK_DIE = range(5)
NAMES = ("arrival", "round", "compensation", "reroll", "black_die")
# Each of these is added to the number of a component.
SPACE = 5
CARD = SPACE + 8
CONTRACT = CARD + 31
PLACE = CONTRACT + 44
