"""Where a task or a gain comes from. No rule reads this: it lets the journal and the page say why."""

ARRIVAL, ROUND, COMPENSATION, REROLL, BLACK_DIE, PURSE = range(6)
NAMES = ("arrival", "round", "compensation", "reroll", "black_die", "purse")
# Each of these is added to the number of a component.
SPACE = 6
CARD = SPACE + 8
CONTRACT = CARD + 31
PLACE = CONTRACT + 44
TILE = PLACE + 25
POST = TILE + 10  # by how many the player has placed
CHARACTER = POST + 12
