cimport cython

from marcopolo.rules.state cimport Secrets, State
from marcopolo.rules.terms cimport sizes

ctypedef unsigned long long Bits

cdef Bits _MASK, _GOLDEN, _FIRST_FACTOR, _SECOND_FACTOR

cpdef Bits mix(Bits key, Bits number) noexcept
cdef int faces(State state, Bits key) noexcept


@cython.final
@cython.no_gc
cdef class Generator:
    cdef Bits key, drawn
    cdef int deck[44]

    cpdef Bits bits(self) noexcept
    cpdef int below(self, Bits bound) noexcept
    cpdef double fraction(self) noexcept
    cdef double gumbel(self) noexcept
    cdef int draw(self, int size) noexcept


cdef void deal_unseen(State state, Generator generator)
@cython.locals(bit=Bits, seen=Bits)
cdef void _deal_contracts(State state, Secrets secrets, Generator generator) noexcept
cdef void _deal_goals(State state, Secrets secrets, Generator generator) noexcept
