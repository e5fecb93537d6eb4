cimport cython

from marcopolo.rules cimport chance, opening, turns
from marcopolo.rules.chance cimport Bits, Generator
from marcopolo.rules.state cimport Board, State
from marcopolo.rules.terms cimport characters, places, sizes

cdef int _DEAL, _TILES


@cython.final
cdef class Dealer:
    cdef State blank
    cdef Generator generator
    cdef bint fee_to_bank, is_draft
    cdef int goal_count
    cdef list cast, incomes

    cdef State deal(self, Bits seed)
    cdef int _lay_board(self, State state) except -1
    cdef void _lay_secrets(self, State state) noexcept
    cdef void _shuffle(self, int size) noexcept
