cimport cython

from marcopolo.bots cimport guessing
from marcopolo.bots.evaluation.judge cimport Judge
from marcopolo.bots.search.lines cimport Line
from marcopolo.bots.search.onward cimport Onward
from marcopolo.rules cimport chance
from marcopolo.rules.chance cimport Bits, Generator
from marcopolo.rules.state cimport State
from marcopolo.rules.terms cimport phases, sizes

cdef double TRUST, LAST_TRUST, NO_TRUST, _POINT, _DOUBT_A_DIE, _RIVALS_WORD
cdef double _DOUBT[6]
cdef int _FACES[6]


@cython.final
cdef class Tally:
    cdef Line line
    cdef double trust, weight, value, own, chance, slope

    cdef void add(self, double value, double own) noexcept
    cdef double worth(self, double slope) noexcept


@cython.final
cdef class LookAhead:
    cdef Judge judge
    cdef Onward onward
    cdef State world
    cdef Generator generator

    cdef long long judged(self) noexcept
    @cython.locals(tally=Tally)
    cdef void sample(self, State known, int seat, list tallies, Bits key) except *
    cdef Line by_next_turn(self, State known, list tallies, int samples, Bits key, long long budget)
    @cython.locals(line=Line, best=Line, word=double)
    cdef Line by_known_dice(self, State known, list lines, long long budget)
    @cython.locals(tally=Tally)
    cdef Line by_chance(self, State known, list tallies, int samples, Bits key, long long budget)
    cdef void _imagine(self, State known, Bits key) except *
    cdef void _begin(self, int seat, Line line, Bits key, int face) except *
    @cython.locals(odds_against=double, rivals=double, won=double)
    cdef void _add_chance(self, State known, Tally tally) except *


@cython.locals(best=Tally, tally=Tally)
cdef Tally _best(list tallies, double slope)
@cython.locals(tally=Tally, lowest=double)
cdef list _in_doubt(list tallies, int samples, double slope)
