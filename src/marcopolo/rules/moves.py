"""The moves for the rules to read: compiled, `move_tables` as C arrays."""

from marcopolo.rules import move_tables

DISCARD_UNSEEN = move_tables.DISCARD_UNSEEN
KIND = move_tables.KIND
SUBJECT = move_tables.SUBJECT
DETAIL = move_tables.DETAIL
LEVEL = move_tables.LEVEL
TAKEN = move_tables.TAKEN
FIRST = move_tables.FIRST
ADJUST = move_tables.ADJUST
STEP = move_tables.STEP
KEEP = move_tables.KEEP
TAKE_MIX = move_tables.TAKE_MIX
SET_SIZE = move_tables.SET_SIZE
SET_DIE = move_tables.SET_DIE
SET_VALUE = move_tables.SET_VALUE
SET_HAS_OWN = move_tables.SET_HAS_OWN
SET_WITH = move_tables.SET_WITH
PLACING = move_tables.PLACING
