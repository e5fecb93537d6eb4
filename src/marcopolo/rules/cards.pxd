cimport cython

from marcopolo.rules cimport components, journal, moves, paying, placing, posts, rewards
from marcopolo.rules.state cimport Moves, Player, State
from marcopolo.rules.terms cimport items, kinds, sizes, sources, tasks

cdef bint has_trades(int card) noexcept
cdef void add_cards(State state, Moves legal) noexcept
cdef bint is_of_use(Player player, int card) noexcept
cdef int most_uses(Player player, int card) noexcept
cdef void use_card(State state, int move) noexcept
cdef bint can_trade(State state) noexcept
@cython.locals(is_free=bint)
cdef void add_trades(State state, Moves legal) noexcept
@cython.locals(most=int)
cdef int most_trades(State state, int trade) noexcept
cdef void make_trade(State state, int trade) noexcept
cdef void close_trades(State state) noexcept
cdef bint _can_pay_for_a_trade(Player player, int card) noexcept
cdef bint is_fixed(State state) noexcept
