cimport cython

from marcopolo.rules cimport components, moves, placing, rewards
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport characters, items, sources, spaces, tasks

cdef void add_market(State state, Moves legal) noexcept
cdef void take_coins(State state) noexcept
cdef void buy_at_bazaar(State state, int row, int level) noexcept
cdef void ask_khan(State state) noexcept
@cython.locals(is_raschid=bint)
cdef void _add_bazaar(State state, int row, Moves legal) noexcept
cdef void _pay_mercator(State state, int item, int amount) noexcept
