from marcopolo.rules cimport components, contracts, journal, rewards
from marcopolo.rules.state cimport State
from marcopolo.rules.terms cimport phases, places, sizes, sources, spaces, tasks

cdef void begin_round(State state) noexcept
cdef int neutral_khan_dice(State state) noexcept
cdef void serve_next(State state) noexcept
cdef int colour_to_roll(State state, int nth) noexcept
cdef void land_dice(State state, int faces) noexcept
cdef void end_turn(State state) noexcept
cdef void _give_income(State state) noexcept
cdef void _earn(State state, int* income, int source) noexcept
cdef void _hand_out_dice(State state) noexcept
cdef void _compensate(State state) noexcept
cdef void _begin_turn(State state, int seat) noexcept
