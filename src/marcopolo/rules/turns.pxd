from marcopolo.rules cimport bonus, cards, contracts, journal, journeys, market, moves, opening, placing
from marcopolo.rules cimport posts, rewards, rounds
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport kinds, phases, tasks

cdef void list_legal(State state, Moves legal) noexcept
cdef void play(State state, int move) noexcept
cdef void roll(State state, int faces) noexcept
cdef void advance(State state) noexcept
cdef void make(State state, int move) noexcept
cdef void _add_actions(State state, Moves legal) noexcept
cdef void _add_answers(State state, Moves legal) noexcept
cdef void _stop(State state) noexcept
cdef void _settle(State state) noexcept
