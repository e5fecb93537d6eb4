"""A character is its place in `data.CHARACTERS`. No rule names one: it asks `components` for a power."""

COUNT = 8
UNCHOSEN = COUNT
BASE = 8  # those of the base game, which come first
ROWS = 16  # of a table by character, which so has room for more
