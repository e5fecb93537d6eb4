cimport cython

from marcopolo cimport view as views
from marcopolo.bots.search cimport lookahead, turn
from marcopolo.bots.search.lines cimport Line, Lines
from marcopolo.bots.search.lookahead cimport LookAhead, Tally
from marcopolo.bots.search.turn cimport TurnSearch
from marcopolo.rules cimport chance, turns
from marcopolo.rules.chance cimport Bits, Generator
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport items, phases, places, sizes
from marcopolo.view cimport View

cdef Bits situation(State state) noexcept
cdef Bits _whole_situation(State state) noexcept
cdef State list_choices(View view, Moves legal)
cdef list one_move_lines(Moves legal)


@cython.final
cdef class Planner:
    cdef object style
    cdef Bits key
    cdef TurnSearch search
    cdef LookAhead look_ahead
    cdef Moves legal
    cdef dict plans

    cpdef object choose(self, View view)
    @cython.locals(is_ending=bint, is_main_choice=bint)
    cdef Line _think(self, State known, Bits key)
    cdef void _keep_to(self, State known, Line line) except *


@cython.locals(line=Line)
cdef Line _with_slips(list lines, double slip, Generator generator)
