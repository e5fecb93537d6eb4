from marcopolo.record cimport resuming
from marcopolo.rules cimport opening, turns
from marcopolo.rules.state cimport State
from marcopolo.rules.terms cimport items, places, sizes

cdef State first_position(object deal)
cdef object as_turned_up(object deal, State state)
cdef void _lay_board(State state, object deal) except *
cdef void _lay_secrets(State state, object deal) except *
cdef void _seat_player(State state, int seat, object deal) except *
