from marcopolo.rules cimport scoring
from marcopolo.rules.state cimport State


cdef class Judge:
    cdef double rivalry, own, rivals

    cdef void prepare(self, State state) noexcept
    cdef void estimate(self, State state) noexcept
    cdef void count(self, State state, int seat) noexcept
    cdef double aim(self) noexcept
