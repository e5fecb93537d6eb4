from marcopolo.rules cimport cards, components, journal, journeys, moves, placing, posts
from marcopolo.rules.state cimport Moves, Player, State
from marcopolo.rules.terms cimport items, kinds, sizes, spaces

cdef dict lacks(Player player, dict cost)
cdef dict lacks_for_contract(Player player, int contract)
cdef tuple against_spaces(State state, Moves legal)
cdef dict against_bonus_actions(State state, Moves legal)
cdef dict against_picks(State state)
cdef dict against_trades(State state, Moves legal)
cdef dict against_steps(State state)
cdef dict _lacks_for_trade(Player player, int trade)
cdef set _accepted(Player player, Moves legal)
cdef object _against_space(State state, int space, list refused)
cdef bint _breaks_colour(Player player, int space, tuple dice) except -1
cdef int _lowest(Player player, tuple dice) except -1
cdef object _against_dice(State state, int space, tuple dice)
cdef object _against_card(State state, int slot)
cdef dict _lacks_for_steps(Player player, int coins)
cdef object _lacking(dict bag)
