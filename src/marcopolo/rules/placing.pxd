cimport cython

from marcopolo.rules cimport components, moves, paying
from marcopolo.rules.state cimport Moves, Player, State
from marcopolo.rules.terms cimport sizes, spaces

cdef void list_sets(Player player, Moves legal) noexcept
cdef short* sets_of(Moves legal, int size) noexcept
@cython.locals(has_neutral_die=bint)
cdef int payee(State state, int seat, int space) noexcept
cdef int highest_value(State state, int space, int spare_coins) noexcept
cdef void add_placings(State state, int space, int size, int lowest, int highest, Moves legal) noexcept
cdef void spend_dice(State state, int move) noexcept
cdef void place(State state, int move) noexcept
cdef void _add_sets(Player player, int lower, Moves legal) noexcept
