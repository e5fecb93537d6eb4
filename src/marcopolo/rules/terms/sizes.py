"""How many of each thing there are, or can be."""

NONE = -1  # an empty place for a component
SEATS = 4
ROUNDS = 5

ROW = 6
SPECIAL = 8
PILE_CONTRACTS = 38
CONTRACTS = 44
UNSEEN = 44  # stands for a contract that the holder of a view has not seen; nobody can pay for it
UNDER_SPECIAL = 64  # a ring: the pile never holds more than 37

CARDS = 31
CARD_SLOTS = 9
TRADES = 33
GOALS = 18

# A die is 6 * colour + value - 1, so that dice sort as the notation writes them.
OWN, WHITE, BLACK = 0, 6, 12
DIE_KINDS = 18
HAND = 11
DICE_SETS = 1000  # of one, two or three dice
PLACEMENTS = 26  # in one round: every die on its own

STEPS = 6
TASKS = 12
MOVE_TABLE = 4096
