cimport cython

from marcopolo.bots.evaluation.judge cimport Judge
from marcopolo.bots.search.lines cimport Line, Lines
from marcopolo.bots.search.turn cimport TurnSearch
from marcopolo.rules cimport chance, moves, scoring, turns
from marcopolo.rules.chance cimport Bits, Generator
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport items, kinds, phases, sizes, tasks

cdef int _MOST_SEARCHES, _MIDDLING_FACE
cdef double _LATER_SHARE, _FINAL_SHARE


@cython.final
cdef class Onward:
    cdef Judge judge
    cdef TurnSearch search
    cdef State game
    cdef Moves legal
    cdef Generator generator
    cdef Bits dice
    cdef int seat, round, searches
    cdef double value, own, rivals
    cdef int turns[4]
    cdef double sums[4]
    cdef double scores[4]

    cdef void begin(self, State world, int seat, Line line, Bits dice, int face) except *
    @cython.locals(is_next_turn=bint)
    cdef void to_next_turn(self, bint has_ended) except *
    cdef void once_around(self) except *
    @cython.locals(is_later=bint, waiting=int, share=double)
    cdef void to_next_round(self) except *
    cdef double expected(self, int seat) noexcept
    cdef bint _advance(self) except -1
    @cython.locals(is_this_round=bint)
    cdef void _follow(self, Line line) except *
    cdef void _note(self, Line line) noexcept
    cdef void _note_end(self, int seat, Line line) noexcept
