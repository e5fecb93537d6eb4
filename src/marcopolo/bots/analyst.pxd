cimport cython

from marcopolo cimport view as views
from marcopolo.bots cimport guessing
from marcopolo.bots.evaluation.judge cimport Judge
from marcopolo.bots.search cimport turn
from marcopolo.bots.search.lines cimport Line, Lines
from marcopolo.bots.search.lookahead cimport LookAhead, Tally
from marcopolo.bots.search.turn cimport TurnSearch
from marcopolo.rules cimport chance, moves, turns
from marcopolo.rules.chance cimport Bits, Generator
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport kinds, phases, sizes, tasks
from marcopolo.view cimport View


@cython.final
cdef class Analyst:
    cdef State known, world
    cdef int viewer
    cdef Judge judge
    cdef LookAhead look_ahead
    cdef Moves legal

    cdef TurnSearch _search(self, int lines, int per_idea)
    cdef void _check_decides(self) except *
    cdef bint _is_cut(self, State state, int move) noexcept
    @cython.locals(outcome=Bits)
    cdef object _candidate(self, Line line)


cdef Line line_of(object sequence)
