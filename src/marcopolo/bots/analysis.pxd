cimport cython

from marcopolo cimport view as views
from marcopolo.bots.search cimport lookahead, planner
from marcopolo.bots.search.lines cimport Line, Lines
from marcopolo.bots.search.lookahead cimport LookAhead, Tally
from marcopolo.bots.search.turn cimport TurnSearch
from marcopolo.rules cimport chance, moves, turns
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport kinds, phases, sizes, tasks
from marcopolo.view cimport View

cpdef object outlook(View view)


@cython.final
cdef class Analyst:
    cdef TurnSearch search, rest
    cdef LookAhead look_ahead
    cdef Moves legal

    cdef list found(self, State known)
    cdef Line given(self, State known, object sequence)
    cdef Line _judged(self, State known, State state, Line line)


cdef object _as_plan(State known, Tally tally)
