cimport cython

from marcopolo.rules cimport components, journal, moves, placing, rewards
from marcopolo.rules.state cimport Moves, Player, State
from marcopolo.rules.terms cimport items, sizes, sources, spaces

cdef void add_market(State state, Moves legal) noexcept
cdef bint is_welcome_at_khan(State state, Player player) noexcept
cdef void take_coins(State state) noexcept
cdef void buy_at_bazaar(State state, int row, int level) noexcept
cdef void ask_khan(State state) noexcept
@cython.locals(sets_dice=bint)
cdef void _add_bazaar(State state, int row, Moves legal) noexcept
cdef void _serve(State state, int space, int* reward) noexcept
cdef void _give_share(State state, int seat, int* share) noexcept
