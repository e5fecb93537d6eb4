cimport cython

from marcopolo.bots.search cimport lines
from marcopolo.bots.search.candidates cimport Candidates
from marcopolo.bots.evaluation.judge cimport Judge
from marcopolo.bots.search.lines cimport Line, Lines
from marcopolo.rules cimport components, moves, turns
from marcopolo.rules.chance cimport Bits
from marcopolo.rules.state cimport Secrets, State
from marcopolo.rules.terms cimport items, kinds, phases, places, sizes, tasks

cdef int _MOST_ACTIONS
cdef Bits _MASK, _FACTOR

cdef Bits _stir(Bits bits, Bits number) noexcept
@cython.locals(bits=Bits, dice=Bits, held=Bits, bit=Bits)
cdef Bits fingerprint(State state) noexcept
@cython.locals(entered=int)
cdef Bits _with_pending(Bits bits, State state) noexcept


@cython.final
cdef class TurnSearch:
    cdef Judge judge
    cdef Lines found, before, after, next_before, next_after
    cdef bint is_quick
    cdef double margin
    cdef long long budget, judged, limit, searches
    cdef State root
    cdef Secrets blind
    cdef Line path
    cdef list states, candidates
    cdef Bits seen[4096]

    cdef void run(self, State state) except *
    cdef void start(self, State state) noexcept
    cdef State reach(self, Line line)
    cdef State _state(self, int level)
    cdef void _go_on(self, Lines beam) noexcept
    @cython.locals(candidates=Candidates)
    cdef void _expand(self, State state, int floor) noexcept
    cdef void _try(self, State state, State child, int move, int floor) noexcept
    cdef void _arrive(self, State state) noexcept
    cdef void _try_completions(self, State state) noexcept
    cdef bint _can_end(self, State state) noexcept
    cdef void _judge(self, State state) noexcept
    cdef void _offer_ended(self) noexcept
