cimport cython

from marcopolo.bots.evaluation cimport geography, needs
from marcopolo.bots.evaluation.supply cimport Supply
from marcopolo.rules cimport components, journeys, posts, scoring
from marcopolo.rules.state cimport Player, State
from marcopolo.rules.terms cimport items, places, sizes, spaces

cdef int _SMALL_FEE, _SHORT_JOURNEY


@cython.final
cdef class Rivals:
    cdef Supply supply
    cdef int post_count, towns, cities, dice, pips, held, supplied
    cdef int completed, prospects, most_dice, next_dice, picking_die, beijing_effort
    cdef int owners[14]
    cdef int lacks[5]
    cdef int able[8]
    cdef int wanting[8]
    cdef int poor[8]
    cdef int appeal[45]
    cdef int card_uses[9]

    cdef void _forget(self) noexcept
    cdef void survey(self, State state) noexcept
    cdef void _add_standing(self, Player rival) noexcept
    @cython.locals(prospects=int)
    cdef void _add_contracts(self, Player rival) noexcept
    cdef void _add_dice(self, State state, int seat) noexcept
    cdef void _add_picks(self, State state, Player rival, int highest) noexcept


cdef bint _wants(Player rival, int space) noexcept
