cimport cython

from marcopolo.bots.evaluation cimport inputs
from marcopolo.rules cimport components, posts, scoring
from marcopolo.rules.state cimport State
from marcopolo.rules.terms cimport places

@cython.locals(bits=int, fulfilled=int)
cdef int achieved(State state, int seat) noexcept


cdef class Judge:
    cdef double rivalry, own, rivals

    cdef void prepare(self, State state) noexcept
    cdef void estimate(self, State state) noexcept
    cdef double doubt(self) noexcept
    cdef double forecast(self, State state, int output, bint is_over) noexcept
    cdef void count(self, State state, int seat) noexcept
    cdef double aim(self) noexcept
