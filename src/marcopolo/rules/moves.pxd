from marcopolo.rules.terms cimport items, kinds, places, sizes, spaces

cdef int DISCARD_UNSEEN
cdef short KIND[sizes.MOVE_TABLE]
cdef short SUBJECT[sizes.MOVE_TABLE]
cdef short DETAIL[sizes.MOVE_TABLE]
cdef short LEVEL[sizes.MOVE_TABLE]
cdef int TAKEN[71][items.PLAIN]
cdef int FIRST[kinds.COUNT]
cdef int ADJUST[sizes.DIE_KINDS][sizes.DIE_KINDS]
cdef int STEP[places.COUNT][places.COUNT]
cdef int KEEP[sizes.GOALS][sizes.GOALS]
cdef int TAKE_MIX[11]
cdef short SET_SIZE[sizes.DICE_SETS]
cdef short SET_DIE[sizes.DICE_SETS][3]
cdef short SET_VALUE[sizes.DICE_SETS]
cdef short SET_HAS_OWN[sizes.DICE_SETS]
cdef short SET_WITH[sizes.DIE_KINDS + 150][sizes.DIE_KINDS]
cdef short PLACING[spaces.COUNT][sizes.DICE_SETS]
