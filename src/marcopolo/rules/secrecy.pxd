from marcopolo.rules.state cimport Secrets, State
from marcopolo.rules.terms cimport phases, sizes

cdef int goals_held(State state, int seat) noexcept
cdef State known_state(State state, int seat)
cdef State with_hindsight(State before, State after)
