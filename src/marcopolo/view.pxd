cimport cython

from marcopolo.rules cimport components, moves, posts, rounds, scoring, secrecy, turns
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport characters, items, kinds, phases, places, sizes, sources, tasks

cdef tuple _MOVES


@cython.final
@cython.no_gc
cdef class View:
    cdef State _known
    cdef int _viewer
    cdef tuple _players


@cython.locals(view=View)
cdef View view_of(State known, int viewer)
cdef State state_of(View view)
cdef list as_moves(Moves legal)
cdef tuple waiting_dice(State state)
cdef list score_sheets(State state)
cdef list winning_seats(State state)
cdef tuple _named(tuple names, unsigned long long mask)
cdef object _player(State state, int seat)
cdef dict _spaces(State state)
cdef object _task(State state, int at)
cdef tuple _goals(State state, int seat)
