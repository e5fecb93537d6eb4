"""The kinds of move. The comments say what `moves.SUBJECT` and `moves.DETAIL` hold for each."""

COINS = 0  # the space, and the set of dice
BAZAAR = 1  # likewise, with `moves.LEVEL`
KHAN = 2
CONTRACTS = 3
TRAVEL = 4
CARD = 5  # the card, and the die
COMPLETE = 6  # the contract
PURSE = 7  # the die
REROLL = 8  # the die
ADJUST = 9  # the die, and what it becomes
BUY_BLACK = 10
END = 11
TAKE = 12  # the row of `moves.TAKEN`
PICK = 13  # the contract
DISCARD = 14  # the contract
STEP = 15  # from, and to
RELOCATE = 16  # the place left
INCOME = 17  # the town
TRADE = 18  # the trade
STOP = 19
CHOOSE = 20  # the character
KEEP = 21  # the two goals
COUNT = 22
