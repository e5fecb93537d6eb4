cimport cython

from marcopolo.rules cimport cards, components
from marcopolo.rules.state cimport Player
from marcopolo.rules.terms cimport items

cdef int DICE_FOR[8]

cdef int lack(Player player, int contract, int item) noexcept
cdef int goods_lacking(Player player, int contract) noexcept
@cython.locals(by_khan=bint)
cdef int dice_to_supply(Player player, int contract) noexcept
cdef int times_fed(Player player, int card) noexcept
