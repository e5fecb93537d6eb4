cimport cython

from marcopolo cimport _naming
from marcopolo.rules cimport components, turns
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport phases, places, sizes


@cython.final
@cython.no_gc
cdef class View:
    cdef State _known
    cdef int _viewer
    cdef object _resume
    cdef tuple _players


@cython.locals(view=View)
cdef View view_of(State known, int viewer, object resume)
cdef State state_of(View view)
