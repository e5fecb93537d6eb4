cimport cython

from marcopolo.bots.evaluation.judge cimport Judge
from marcopolo.bots.search.lines cimport Line, Lines
from marcopolo.bots.search.turn cimport TurnSearch
from marcopolo.rules cimport chance, moves, turns
from marcopolo.rules.chance cimport Bits, Generator
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport kinds, phases, sizes, tasks

cdef double TRUST, NO_TRUST
cdef int _MOST_SEARCHES


@cython.final
cdef class Tally:
    cdef Line line
    cdef double weight, value, own

    cdef void add(self, double value, double own) noexcept
    cdef double mean(self) noexcept


@cython.final
cdef class LookAhead:
    cdef Judge judge
    cdef TurnSearch search
    cdef State world, game
    cdef Moves legal
    cdef Generator generator
    cdef double value, own

    @cython.locals(tally=Tally, has_ended=bint)
    cdef void sample(self, State known, int seat, list tallies, Bits key) except *
    cdef void _play_on(self, int seat, bint has_ended, Bits dice) except *
    cdef Tally weigh(self, State known, list tallies, int samples, Bits key, long long budget)


cdef bint _ends_turn(Line line) noexcept
cdef void _cut_short(State game, Moves legal) noexcept
@cython.locals(best=Tally, tally=Tally)
cdef Tally _best(list tallies)
@cython.locals(tally=Tally, lowest=double)
cdef list _in_doubt(list tallies, int samples)
