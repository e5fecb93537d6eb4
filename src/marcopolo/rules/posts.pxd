cimport cython

from marcopolo.rules cimport components, journal, moves, rewards
from marcopolo.rules.state cimport Moves, Player, State
from marcopolo.rules.terms cimport items, kinds, places, sizes, sources, tasks

cdef int posts_left(Player player) noexcept
@cython.locals(is_reached=bint)
cdef bint is_due(Player player, int place, bint stands_there) noexcept
@cython.locals(stands_there=bint)
cdef void arrive(State state) noexcept
cdef bint place_from_supply(State state) noexcept
cdef void add_relocations(Player player, Moves legal) noexcept
cdef void relocate(State state, int place) noexcept
cdef int beijing_slot(State state, int seat) noexcept
cdef void enter_beijing(State state, int seat) noexcept
cdef int towns_with_post(Player player) noexcept
cdef int next_due(State state) noexcept
@cython.locals(tile=int)
cdef int _place_next(State state, int moved_from) noexcept
cdef void _note_rewards(State state) noexcept
