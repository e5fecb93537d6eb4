cimport cython

from marcopolo.envs cimport _encoder
from marcopolo.envs._dealer cimport Dealer
from marcopolo.envs._encoder cimport Pen
from marcopolo.game cimport Game
from marcopolo.rules cimport chance, turns
from marcopolo.rules.chance cimport Bits
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport items, phases, sizes, tasks

cdef int _ACTIONS, _SIZE, _DICE, _BOT


@cython.final
cdef class Episode:
    cdef object env
    cdef Dealer dealer
    cdef State state
    cdef Moves legal
    cdef int seat
    cdef readonly double paid
    cdef list bots, untold
    cdef Bits dice
    cdef Bits keys[4]
    cdef Bits drawn[4]

    @cython.locals(game=Game)
    cpdef start(self, bint is_resumed)
    @cython.locals(is_legal=bint)
    cdef bint act(self, long long action) except -1
    @cython.locals(game=Game)
    cpdef Game position(self)
    cpdef bint is_over(self) noexcept
    cdef int _play(self, int move) except -1
    cdef int _go_on(self) except -1
    @cython.locals(game=Game)
    cdef int _ask(self, int seat) except -1


@cython.locals(episode=Episode, points="double[::1]", illegal="unsigned char[::1]", ended="unsigned char[::1]")
cpdef tuple step(list episodes, const long long[::1] actions, const unsigned char[::1] plays, bint pays_points)
@cython.locals(episode=Episode, masks="signed char[:, ::1]", seats="long long[::1]")
cpdef tuple observe(list episodes)
