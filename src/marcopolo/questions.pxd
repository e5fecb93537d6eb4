cimport cython

from marcopolo cimport view as views
from marcopolo.move cimport Move
from marcopolo.rules cimport cards, components, journal, journeys, market, moves, opening, placing, posts
from marcopolo.rules cimport refusals, scoring, secrecy, turns
from marcopolo.rules.state cimport Moves, Player, State
from marcopolo.rules.terms cimport kinds, phases, places, sizes, spaces, tasks
from marcopolo.view cimport View

cdef Moves _legal(State state)
cdef list _noted(State state, int move)
cpdef list outcomes(View view)
@cython.locals(number=int)
cpdef list journal_between(View before, str move, View after)
cpdef list posts_on_the_way(View view)
cpdef dict payees(View view)
cpdef int most_trades(View view, Move move) except -1
