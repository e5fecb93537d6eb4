cimport cython

from marcopolo cimport view as views
from marcopolo.rules cimport secrecy, turns
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport characters, items, phases, places, sizes, spaces, tasks
from marcopolo.view cimport View

cdef int _LARGEST, _PHASES, _TASKS, _TILES


@cython.final
cdef class Pen:
    cdef float[::1] cells
    cdef Py_ssize_t at

    cdef inline void add(self, int index, int amount) noexcept
    cdef inline void skip(self, int length) noexcept
    cdef inline void number(self, int number) noexcept
    cdef inline void one_of(self, int index, int length) noexcept
    cdef void bits(self, int mask, int length) noexcept


cpdef object observe(View view)
cdef void write(Pen pen, State state, int viewer) noexcept
@cython.locals(cells="signed char[::1]")
cpdef object action_mask(View view)
cdef void _write_progress(Pen pen, State state) noexcept
cdef void _write_goals(Pen pen, State state, int viewer) noexcept
cdef void _write_contracts(Pen pen, State state) noexcept
cdef void _write_board(Pen pen, State state) noexcept
@cython.locals(entered=int)
cdef void _write_action(Pen pen, State state) noexcept
cdef void _write_player(Pen pen, State state, int seat) noexcept
cdef void _write_presence(Pen pen, State state, int seat) noexcept
