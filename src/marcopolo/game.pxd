cimport cython

from marcopolo cimport _naming
from marcopolo cimport view as views
from marcopolo.move cimport Move
from marcopolo.record cimport dealing
from marcopolo.rules cimport chance, secrecy, turns
from marcopolo.rules.chance cimport Bits
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport phases, sizes, tasks
from marcopolo.view cimport View


@cython.final
@cython.no_gc
cdef class Game:
    cdef State _state
    cdef Moves _legal
    cdef object _deal
    cdef tuple _past
    cdef Bits _dice
    cdef bint _auto_roll, _is_listed

    cdef void _begin(self, State state, object deal, Bits dice, bint auto_roll) except *
    cdef State _position(self)
    cdef Moves _listed(self)
    @cython.locals(chosen=Move)
    cpdef play(self, object move)
    cdef void _play_listed(self, int number) except *
    cdef void _roll(self, int faces) except *
    cdef void _roll_if_automatic(self) except *
    @cython.locals(twin=Game)
    cpdef Game copy(self)
    @cython.locals(viewer=int)
    cpdef View view(self, object seat)
    cdef list _entries(self)


@cython.locals(game=Game)
cdef Game _new_game(State state, object deal, Bits dice, bint auto_roll)
cpdef list play_noted(Game game, object move)
cpdef object deal_of(Game game)
