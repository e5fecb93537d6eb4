from marcopolo.rules cimport components, journal, moves
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport items, kinds, places, sizes, sources, tasks

cdef void give(State state, int* bag, int source) noexcept
cdef void note(State state, int* bag, int source, int place) noexcept
cdef void gather(State state, int* bag) noexcept
cdef void give_gathered(State state, int source) noexcept
cdef int* town_income(State state, int town) noexcept
cdef int* post_reward(State state, int place) noexcept
cdef void add_takes(State state, int task, Moves legal) noexcept
cdef void take(State state, int bag) noexcept
cdef int towns_to_name(State state) noexcept
cdef void add_incomes(State state, Moves legal) noexcept
cdef void name_town(State state, int town) noexcept
cdef void take_black_die(State state, bint bought) noexcept
cdef void _hand_over(State state, int* bag, int source) noexcept
cdef int _giver(State state) noexcept
