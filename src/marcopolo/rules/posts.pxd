cimport cython

from marcopolo.rules cimport components, moves, rewards
from marcopolo.rules.state cimport Moves, Player, State
from marcopolo.rules.terms cimport characters, items, kinds, places, sizes, sources, tasks

cdef int posts_left(Player player) noexcept
@cython.locals(stands_there=bint, is_reached=bint)
cdef void arrive(State state) noexcept
cdef bint place_from_supply(State state) noexcept
cdef void add_relocations(Player player, Moves legal) noexcept
cdef void relocate(State state, int place) noexcept
cdef int beijing_slot(State state, int seat) noexcept
cdef void enter_beijing(State state, int seat) noexcept
cdef int towns_with_post(Player player) noexcept
cdef void _place_next(State state) noexcept
