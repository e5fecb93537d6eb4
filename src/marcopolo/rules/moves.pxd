from marcopolo.rules.terms cimport kinds, places, sizes, spaces

cdef int DISCARD_UNSEEN
cdef short KIND[4096]
cdef short SUBJECT[4096]
cdef short DETAIL[4096]
cdef short LEVEL[4096]
cdef int TAKEN[71][6]
cdef int FIRST[22]
cdef int ADJUST[18][18]
cdef int STEP[25][25]
cdef int KEEP[18][18]
cdef int TAKE_MIX[11]
cdef short SET_SIZE[1000]
cdef short SET_DIE[1000][3]
cdef short SET_VALUE[1000]
cdef short SET_HAS_OWN[1000]
cdef short SET_WITH[168][18]
cdef short PLACING[8][1000]
