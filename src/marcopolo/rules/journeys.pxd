from marcopolo.rules cimport components, moves, placing
from marcopolo.rules.state cimport Moves, Player, State
from marcopolo.rules.terms cimport characters, items, kinds, sources, spaces, tasks

cdef int TOO_DEAR

cdef int network_of(Player player) noexcept
cdef int cheapest_toll(Player player) noexcept
cdef void add_travel(State state, Moves legal) noexcept
cdef void begin_travel(State state) noexcept
cdef bint can_step(State state) noexcept
cdef void add_steps(State state, Moves legal) noexcept
cdef void step(State state, int start, int end) noexcept
cdef int _fare(State state) noexcept
