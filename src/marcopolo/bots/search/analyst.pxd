cimport cython

from marcopolo cimport _naming
from marcopolo cimport view as views
from marcopolo.bots.evaluation cimport inputs
from marcopolo.bots.evaluation.judge cimport Judge
from marcopolo.bots.search cimport onward, turn
from marcopolo.bots.search.diary cimport Diary
from marcopolo.bots.search.lines cimport Line, Lines
from marcopolo.bots.search.onward cimport Onward
from marcopolo.bots.search.turn cimport TurnSearch
from marcopolo.rules cimport chance, moves, scoring, turns
from marcopolo.rules.chance cimport Bits
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport kinds, phases, sizes, tasks
from marcopolo.view cimport View


@cython.final
cdef class Analyst:
    cdef State known
    cdef int viewer
    cdef Judge judge
    cdef Onward glancing, looking
    cdef Moves legal

    cpdef object look(self, object candidate, Bits key, unsigned int nth)
    cpdef object look_far(self, Bits key, unsigned int nth)
    cpdef object judge_at_rest(self, Bits key, unsigned int nth)
    cpdef object play_out(self, object candidate, Bits key, unsigned int nth)
    cdef void _draw_secrets(self, Bits key, unsigned int nth) except *
    cdef object _seen(self, Onward ahead)
    cdef object _ending(self, Onward ahead)
    cdef TurnSearch _search(self, int lines, int per_idea)
    cdef void _check_decides(self) except *
    cdef bint _is_cut(self, State state, int move) noexcept
    cdef object _opening(self, Line line)
    @cython.locals(outcome=Bits)
    cdef object _candidate(self, Line line)


cdef Line line_of(object candidate)
