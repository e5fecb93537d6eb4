cimport cython

from marcopolo.rules cimport moves, turns
from marcopolo.rules.state cimport State
from marcopolo.rules.terms cimport kinds

cdef int LONGEST


@cython.final
@cython.no_gc
cdef class Line:
    cdef short move[64]
    cdef int length, idea
    cdef double value, own, rivals

    cdef void copy_from(self, Line other) noexcept
    cdef void add(self, int move) noexcept
    cdef void name_idea(self) noexcept
    cdef void make(self, State state) noexcept
    cdef void follow(self, State state) noexcept


@cython.final
cdef class Lines:
    cdef list lines
    cdef int size, per_idea, count

    cdef Line line(self, int rank)
    cdef list within(self, double margin)
    @cython.locals(alike=int)
    cdef void offer(self, Line new) noexcept
