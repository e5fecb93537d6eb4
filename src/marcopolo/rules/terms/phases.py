"""The parts of a game, in order. Income to turns come once a round."""

CHOOSE, KEEP, INCOME, ROLL, COMPENSATION, TURN, OVER = range(7)
NAMES = ("choose", "keep", "income", "roll", "compensation", "turn", "over")
