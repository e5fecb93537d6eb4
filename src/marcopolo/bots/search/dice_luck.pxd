cimport cython

from marcopolo.bots.evaluation.judge cimport Judge
from marcopolo.rules cimport components, rounds
from marcopolo.rules.state cimport State
from marcopolo.rules.terms cimport items, phases, sizes

@cython.locals(moved=int, place=int)
cdef int shifted(int faces, int shift) noexcept


@cython.final
cdef class DiceLuck:
    cdef Judge judge
    cdef State rolled
    cdef double own, rivals

    cdef void measure(self, State state, int faces) noexcept
    @cython.locals(lacking=int)
    cdef void _land(self, State state, int faces) noexcept
