cimport cython


@cython.final
cdef class Forward:
    cdef const int[:, ::1] _first
    cdef const float[:, ::1] _second, _last
    cdef const float[::1] _second_bias, _last_bias
    cdef short _rows[208]
    cdef int _sums[128]
    cdef float outputs[2]

    cdef void run(self, short* rows) noexcept
