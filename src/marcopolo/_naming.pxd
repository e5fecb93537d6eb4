from marcopolo.rules cimport components, moves, posts, rounds, scoring, secrecy
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport characters, items, kinds, phases, sizes, spaces, tasks

cdef tuple _MOVES

cdef list as_moves(Moves legal)
cdef tuple waiting_dice(State state)
cdef list score_sheets(State state)
cdef list winning_seats(State state)
cdef tuple named(tuple names, unsigned long long mask)
cdef object player_view(State state, int seat)
cdef dict dice_on_spaces(State state)
cdef object task_at(State state, int at)
cdef tuple goals_of(State state, int seat)
