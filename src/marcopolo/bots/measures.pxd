cimport cython

from marcopolo.bots.evaluation.judge cimport Judge
from marcopolo.bots.search.lines cimport Lines
from marcopolo.bots.search.turn cimport TurnSearch
from marcopolo.record cimport dealing
from marcopolo.rules cimport chance, scoring, turns
from marcopolo.rules.chance cimport Generator
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport phases, sizes, tasks

cdef long long _GAMES_A_DEAL, _SIGNATURE_MASK

cdef State _dealt(object players, object generator)
@cython.locals(signature=cython.longlong, decisions=cython.longlong)
cpdef tuple playouts(int players, long long games, object seed)
cdef void _search_game(TurnSearch search, object seed, list leaves) except *
@cython.locals(judge=Judge)
cpdef long long evaluations(long long count) except -1
