from marcopolo.rules cimport components, contracts, moves, posts, rounds
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport characters, items, phases, places

cdef void open_game(State state) noexcept
cdef State seated_again(State opened)
cdef void seat_character(State state, int seat, int character) noexcept
cdef void add_choices(State state, Moves legal) noexcept
cdef void choose(State state, int character) noexcept
cdef void add_keeps(State state, Moves legal) noexcept
cdef void keep(State state, int first, int second) noexcept
cdef void _after_characters(State state) noexcept
