"""In the order of `data.CHARACTERS`."""

RASCHID, MATTEO, BERKE, MERCATOR, KUBILAI, POLOS, WILHELM, CARPINI, UNCHOSEN = range(9)
COUNT = UNCHOSEN
BASE = 8  # those of the base game, which come first
ROWS = 16  # of a table by character, which so has room for more
