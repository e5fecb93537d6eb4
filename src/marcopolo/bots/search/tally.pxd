cimport cython

from marcopolo.rules.terms cimport sizes


@cython.final
cdef class Tally:
    cdef int closed
    cdef double luck[4]
    cdef double sums[12]
    cdef double weights[12]
    cdef double closes[12]

    cdef void clear(self) noexcept
    cdef void note_turn(self, int seat, double score) noexcept
    cdef void note_close(self, int seat, double score) noexcept
    cdef double of_round(self, int nth, int seat, double close_share) except? -1
