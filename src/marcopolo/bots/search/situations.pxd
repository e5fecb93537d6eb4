from marcopolo.bots.search cimport turn
from marcopolo.rules cimport chance
from marcopolo.rules.chance cimport Bits
from marcopolo.rules.state cimport State
from marcopolo.rules.terms cimport items, places, sizes

cdef Bits own_situation(State state) noexcept
cdef Bits whole_situation(State state) noexcept
