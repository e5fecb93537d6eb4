cimport cython

from marcopolo cimport view as views
from marcopolo.rules cimport secrecy, turns
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport characters, items, phases, places, sizes, spaces, tasks
from marcopolo.view cimport View

cdef int _LARGEST, _PHASES, _TASKS, _TILES


@cython.final
cdef class _Pen:
    cdef float[::1] cells
    cdef int at

    cdef void add(self, int index, int amount)
    cdef void skip(self, int length) noexcept
    cdef void number(self, int number)
    cdef void one_of(self, int index, int length)
    cdef void bits(self, int mask, int length)


cpdef object observe(View view)
@cython.locals(cells="signed char[::1]")
cpdef object action_mask(View view)
cdef void _write_progress(_Pen pen, State state)
cdef void _write_goals(_Pen pen, State state, int viewer)
cdef void _write_contracts(_Pen pen, State state)
cdef void _write_board(_Pen pen, State state)
@cython.locals(entered=int)
cdef void _write_action(_Pen pen, State state)
cdef void _write_player(_Pen pen, State state, int seat)
cdef void _write_presence(_Pen pen, State state, int seat)
