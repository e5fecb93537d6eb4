from marcopolo.rules cimport components
from marcopolo.rules.state cimport State
from marcopolo.rules.terms cimport items, phases, places, sizes, sources

cdef dict named(int* bag, int size)
cdef void played(State state, int move) noexcept
cdef void rolled(State state, list dice, int source) noexcept
cdef void paid(State state, dict bag, str why, int payee) noexcept
cdef void gained(State state, int seat, dict bag, int source, int place) noexcept
cdef void picked(State state, int contract, int at) noexcept
cdef void drew(State state, int contract) noexcept
cdef void took_black_die(State state, bint bought) noexcept
cdef void traded(State state, int trade) noexcept
cdef void posted(State state, int place, int moved_from, int tile, dict reward) noexcept
cdef void round_began(State state) noexcept
cdef void turn_began(State state) noexcept
cdef void refilled(State state) noexcept
cdef void ended(State state) noexcept
cdef void _note(State state, object entry) except *
cdef object _name(tuple names, int number)
cdef list _offer(State state)
