cimport cython

from marcopolo.bots.search cimport planner
from marcopolo.bots.search.lines cimport Lines
from marcopolo.bots.search.lookahead cimport LookAhead, Tally
from marcopolo.bots.search.turn cimport TurnSearch
from marcopolo.rules cimport chance
from marcopolo.rules.state cimport Moves
from marcopolo.rules.terms cimport phases
from marcopolo.view cimport View


@cython.final
cdef class Valuer:
    cdef TurnSearch search
    cdef LookAhead look_ahead
    cdef Moves legal

    @cython.locals(tally=Tally)
    cpdef list rank(self, View view)
