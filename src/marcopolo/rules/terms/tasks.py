"""What can be owed. The task on top of the stack says what is legal."""

NONE = -1
ROLL, DISCARD, PICK, PLACE_BONUS, COMPENSATION, TRADE = range(6)
# An item of a reward is owed as the task of its own number.
GOOD, TWO_GOODS, INCOME, ANY_INCOME, CONTRACT, BLACK_DIE, FREE_JOURNEY = range(6, 13)
PAID_JOURNEY, POSTS = range(13, 15)
NAMES = (
    *("roll", "discard", "pick", "place_bonus", "compensation", "trade"),
    *("good", "two_goods", "income", "any_income", "contract", "black_die", "free_journey"),
    *("paid_journey", "posts"),
)
