cimport cython

from marcopolo.rules cimport components, contracts, moves, placing, posts, rounds
from marcopolo.rules.state cimport Player, State
from marcopolo.rules.terms cimport items, kinds, phases, sizes, spaces

cdef void resume(State state, object position) except *
@cython.locals(card=int, chosen=int, space=int)
cdef void _place(State state, object placed) except *
cdef void _equip(Player player, object seat) except *
