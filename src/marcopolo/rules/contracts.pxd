cimport cython

from marcopolo.rules cimport components, journal, moves, paying, placing, rewards
from marcopolo.rules.state cimport Moves, Player, State
from marcopolo.rules.terms cimport items, kinds, sizes, sources, spaces, tasks

cdef void add_contracts_action(State state, Moves legal) noexcept
cdef void begin_picking(State state) noexcept
cdef bint can_pick(State state) noexcept
cdef void add_picks(State state, Moves legal) noexcept
cdef void pick(State state, int contract) noexcept
cdef void close_row(State state) noexcept
cdef void draw(State state) noexcept
cdef void add_discards(State state, Moves legal) noexcept
cdef void discard(State state, int contract) noexcept
cdef void add_completions(Player player, Moves legal) noexcept
@cython.locals(bit=cython.ulonglong)
cdef void complete(State state, int contract) noexcept
cdef void lay_row(State state, int pile) noexcept
cdef void refill_empty_row(State state) noexcept
cdef void _hold(State state, int contract, int choices, int source) noexcept
cdef void _let_go(Player player, int contract) noexcept
cdef void _put_under(State state, int contract) noexcept
cdef int _take_special(State state) noexcept
