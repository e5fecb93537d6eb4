cimport cython

from marcopolo.rules cimport scoring
from marcopolo.rules.chance cimport Generator
from marcopolo.rules.state cimport Secrets, State
from marcopolo.rules.terms cimport sizes

cdef double _ODDS_A_POINT

cdef void guess_goals(State state, Generator generator) except *
@cython.locals(odds=double, all_odds=double)
cdef void _guess_pair(State state, Secrets secrets, int seat, Generator generator) noexcept
