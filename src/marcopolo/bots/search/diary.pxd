cimport cython

from marcopolo.rules cimport moves, turns
from marcopolo.rules.state cimport State
from marcopolo.rules.terms cimport kinds, places, tasks


@cython.final
cdef class Diary:
    cdef int seat
    cdef list deeds

    cdef void play(self, State game, int move) except *
