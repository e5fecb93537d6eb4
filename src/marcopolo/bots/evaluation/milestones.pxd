cimport cython

from marcopolo.bots.evaluation cimport geography
from marcopolo.rules cimport components, journeys, posts
from marcopolo.rules.state cimport Player
from marcopolo.rules.terms cimport characters, places, sizes

cdef int _FIRST_STOPS, _IN_SIGHT


@cython.final
cdef class Milestones:
    cdef int network
    cdef int effort[2]
    cdef int steps[2]
    cdef int camels[2]
    cdef int coins[2]
    cdef long long known_keys[1024]
    cdef short known[6144]

    @cython.locals(key=cython.longlong, at=int, posts_on_the_way=bint)
    cdef void plan(self, Player player) noexcept
    cdef void _search(self, Player player, int sooner, int later) noexcept
    @cython.locals(nth=int, first=int, second=int)
    cdef void _walk(self, Player player, int place, int sooner, int later) noexcept
    cdef int _nearest(self, int first, int second, int reached) noexcept
