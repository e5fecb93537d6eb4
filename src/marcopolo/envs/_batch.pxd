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
cdef tuple _PARTS


@cython.final
cdef class Episode:
    cdef object env
    cdef Dealer dealer
    cdef State state
    cdef Moves legal
    cdef int seat
    cdef long long steps
    cdef double paid, penalty
    cdef bint is_done, pays_points
    cdef list bots, untold
    cdef Bits dice
    cdef Bits keys[4]
    cdef Bits drawn[4]

    @cython.locals(game=Game)
    cpdef start(self, object seed, object record)
    @cython.locals(is_legal=bint)
    cdef bint act(self, long long action) except -1
    cdef double pay(self) except? -1
    @cython.locals(game=Game)
    cdef Game position(self)
    cdef bint is_over(self) noexcept
    cdef int _play(self, int move) except -1
    cdef int _go_on(self) except -1
    @cython.locals(game=Game)
    cdef int _ask(self, int seat) except -1


@cython.locals(episode=Episode, paid="double[::1]", cells="unsigned char[:, ::1]", played=int)
cpdef tuple step(list episodes, const long long[::1] actions, long long most_steps)
@cython.locals(
    episode=Episode, cells="signed char[:, ::1]", numbers="long long[::1]", told="unsigned char[::1]"
)
cpdef tuple observe(list episodes)
@cython.locals(episode=Episode, cells="long long[:, ::1]", index=Py_ssize_t)
cdef _add_results(dict info, list episodes, list finished, object ended)
@cython.locals(
    flags="unsigned char[::1]", words="unsigned long long[::1]", legal="short[::1]", tally="long long[::1]",
    chosen="long long[::1]", size=Py_ssize_t, found=Py_ssize_t,
    whole=Py_ssize_t, row=Py_ssize_t, word=Py_ssize_t, at=Py_ssize_t,
)
cpdef object sample(object masks, object generator)
