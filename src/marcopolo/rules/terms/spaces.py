"""The action spaces. A bazaar row has the number of the item that it sells."""

COINS, CAMEL, PEPPER, SILK, GOLD, KHAN, CONTRACTS, TRAVEL = range(8)
COUNT = 8
NAMES = ("coins", "camel", "pepper", "silk", "gold", "khan", "contracts", "travel")
KHAN_SLOTS = 4

# Who gets a fee, when it is not a seat.
NOBODY = -1
BANK = -2
