cimport cython

from marcopolo.rules cimport components, journeys, scoring
from marcopolo.rules.state cimport State
from marcopolo.rules.terms cimport characters, places, sizes

cdef int FAR, STOP_EFFORT
cdef int BUDGETS[5]
cdef short EFFORT[2][25][25]
cdef short STEPS[2][25][25]
cdef short CAMELS[2][25][25]
cdef short COINS[2][25][25]

cdef int nearer(int network, int first, int second, int place) noexcept


@cython.final
cdef class Tours:
    cdef long long key
    cdef int points[5]
    cdef int wanted, effort, steps, camels, coins, all_points, first_stop
    cdef int network, stop_effort, first_goal, second_goal, beijing_points, points_now
    cdef bint has_two_figures
    cdef long long known_keys[1024]
    cdef short known[11264]

    @cython.locals(key=cython.longlong, at=int)
    cdef void plan(self, State state) noexcept
    cdef void _go_on(
        self, int first, int second, int missing, int first_stop, int effort, int steps, int camels, int coins
    ) noexcept
    cdef void _remember(self, int at) noexcept
    cdef void _recall(self, int at) noexcept
