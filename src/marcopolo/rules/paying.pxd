from marcopolo.rules cimport journal
from marcopolo.rules.state cimport State
from marcopolo.rules.terms cimport items, spaces

cdef void pay(State state, int coins, int camels, str why) noexcept
cdef void pay_bag(State state, int* cost, str why) noexcept
cdef void pay_fee(State state, int coins, int payee) noexcept
