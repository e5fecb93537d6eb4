cimport cython


@cython.final
@cython.no_gc
cdef class Move:
    cdef int _number


@cython.locals(move=Move)
cdef tuple _all_moves()
