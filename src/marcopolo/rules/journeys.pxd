from marcopolo.rules cimport components, moves, paying, placing
from marcopolo.rules.state cimport Moves, Player, State
from marcopolo.rules.terms cimport items, kinds, sources, spaces, tasks

cdef int TOO_DEAR

cdef int network_of(Player player) noexcept
cdef int cheapest_toll(Player player) noexcept
cdef void add_travel(State state, Moves legal) noexcept
cdef void begin_travel(State state) noexcept
cdef bint can_step(State state) noexcept
cdef void add_steps(State state, Moves legal) noexcept
cdef void step(State state, int start, int end) noexcept
cdef int fare(State state, int made) noexcept
