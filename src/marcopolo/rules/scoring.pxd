from marcopolo.rules cimport components, posts, secrecy
from marcopolo.rules.state cimport Player, State
from marcopolo.rules.terms cimport items, places, sizes

cdef int count_bits(int mask) noexcept
cdef int goal_points(State state, int seat) noexcept
cdef int points_of_goals(int first, int second, int reached) noexcept
cdef int coin_points(Player player) noexcept
cdef int beijing_points(State state, int seat) noexcept
cdef int goods_points(Player player) noexcept
cdef int contract_points(State state, int seat) noexcept
cdef int total(State state, int seat) noexcept
cdef int lost_by_relocating(State state, int place) except? -1
cdef int tie_break(Player player) noexcept
cdef bint is_winner(State state, int seat) noexcept
