from marcopolo.rules cimport components, journal, moves, paying, rewards
from marcopolo.rules.state cimport Moves, Player, State
from marcopolo.rules.terms cimport items, kinds, sizes, sources, tasks

cdef void add_bonus_actions(State state, Moves legal) noexcept
cdef void put_in_purse(State state, int die) noexcept
cdef void reroll(State state, int die) noexcept
cdef void adjust(State state, int die, int to) noexcept
cdef void buy_black_die(State state) noexcept
