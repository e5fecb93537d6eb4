cimport cython

from marcopolo.bots.evaluation cimport needs
from marcopolo.rules cimport components, placing
from marcopolo.rules.state cimport Player, State
from marcopolo.rules.terms cimport items, sizes, spaces

cdef int _NEVER
cdef int _LEVEL_FOR[5][8]


@cython.final
cdef class Supply:
    cdef int count, points, spare_after, khan_die, coins
    cdef int spare[3]
    cdef int pips_short[3]
    cdef int at_least[7]
    cdef int lack[5]
    cdef int is_open[5]
    cdef int has_fee[5]

    @cython.locals(first=int, second=int)
    cdef void plan(self, State state, int seat) noexcept
    @cython.locals(colourless=int, is_shut=bint)
    cdef void _take_stock(self, State state, int seat) noexcept
    @cython.locals(wanted="int[8]", favour=int, lack=int, dice=int, fees=int, pips=int)
    cdef void _find_cheapest(self, Player player, int at) noexcept
