"""The moves for the rules to read: compiled, `lookups.moves` as C arrays."""

from marcopolo.rules.lookups import moves as built

DISCARD_UNSEEN = built.DISCARD_UNSEEN
KIND = built.KIND
SUBJECT = built.SUBJECT
DETAIL = built.DETAIL
LEVEL = built.LEVEL
TAKEN = built.TAKEN
FIRST = built.FIRST
ADJUST = built.ADJUST
STEP = built.STEP
CHOOSE = built.CHOOSE
KEEP = built.KEEP
TAKE_MIX = built.TAKE_MIX
SET_SIZE = built.SET_SIZE
SET_DIE = built.SET_DIE
SET_VALUE = built.SET_VALUE
SET_HAS_OWN = built.SET_HAS_OWN
SET_WITH = built.SET_WITH
PLACING = built.PLACING
