cimport cython

from marcopolo.rules cimport cards, components, contracts, journeys, market, moves, placing, turns
from marcopolo.rules.state cimport Moves, Player, State
from marcopolo.rules.terms cimport items, kinds, places, sizes, spaces, tasks

cdef int _OUTDONE_AT[5][7]
cdef int _NEEDED[31][7]


@cython.final
cdef class Candidates:
    cdef Moves legal
    cdef short floor[1280]
    cdef int values[80]

    @cython.locals(sets_dice=bint)
    cdef void list_actions(self, State state, int last, bint is_quick) noexcept
    cdef void _drop_unhelped(self, State state, int last) noexcept
    cdef void _drop_waste(self, Player player, bint has_floors, bint is_quick) noexcept
    cdef void list_answers(self, State state, int last, int floor, bint is_quick) noexcept


cdef bint _is_helped(State state, int move, int last) noexcept
cdef int _target(int move) noexcept
cdef void _keep_neighbours(Player player, Moves legal, int size) noexcept
cdef bint _has_cheaper(Player player, int chosen, int size) noexcept
@cython.locals(is_lowest=bint)
cdef void _add_bonus_actions(State state, Moves legal, bint is_quick) noexcept
cdef bint _is_sensible(State state, int move, int last, int floor, bint is_quick) noexcept
@cython.locals(is_detour=bint)
cdef bint _goes_on(Player player, int step, int last) noexcept
cdef bint _is_next_pick(State state, int contract, int floor, bint is_quick) noexcept
