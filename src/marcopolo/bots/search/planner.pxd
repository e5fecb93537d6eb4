cimport cython

from marcopolo cimport view as views
from marcopolo.bots.search cimport analyst, choosing, onward, situations
from marcopolo.bots.search.lines cimport Line, Lines
from marcopolo.bots.search.onward cimport Onward
from marcopolo.bots.search.turn cimport TurnSearch
from marcopolo.rules cimport chance, turns
from marcopolo.rules.chance cimport Bits, Generator
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport phases
from marcopolo.view cimport View


@cython.final
cdef class Planner:
    cdef object style
    cdef Bits key
    cdef TurnSearch search
    cdef Onward onward
    cdef Moves legal
    cdef dict plans

    cpdef object choose(self, View view)
    cdef Line _think(self, View view, Bits key)
    cdef void _keep_to(self, State known, Line line) except *
