cimport cython


@cython.final
cdef class Forward:
    cdef const short[:, ::1] _first, _stack_terms
    cdef const short[:, :, ::1] _second
    cdef const float[:, :, ::1] _last
    cdef const float[:, ::1] _second_unit, _second_bias, _last_bias, _outlook
    cdef const float[::1] _outlook_bias
    cdef short _rows[208]
    cdef short _sums[256]
    cdef float outputs[2]

    cdef void run(self, short* rows) noexcept
    cdef double outlook(self, int output) noexcept
