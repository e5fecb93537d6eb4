cimport cython

from marcopolo cimport view as views
from marcopolo.bots cimport analyst, guessing
from marcopolo.bots.evaluation.judge cimport Judge
from marcopolo.bots.search.lines cimport Line, Lines
from marcopolo.bots.search.lookahead cimport LookAhead, Tally
from marcopolo.bots.search.turn cimport TurnSearch
from marcopolo.rules cimport chance, moves, placing, secrecy, turns
from marcopolo.rules.chance cimport Bits, Generator
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport kinds, phases, places, sizes, spaces, tasks
from marcopolo.view cimport View

cdef int _BUDGET, _MOST_SEARCHES


@cython.final
cdef class Playouts:
    cdef State known, game, after_turn, after_round
    cdef int viewer, first_round, searches, next_start_player
    cdef bint is_now
    cdef Judge judge
    cdef TurnSearch search
    cdef LookAhead look_ahead
    cdef Moves legal
    cdef list deeds

    @cython.locals(dice=Bits)
    cpdef object play(self, object candidate, Bits key, int last_round)
    cdef void _decide(self, Bits key) except *
    @cython.locals(tally=Tally, best=Tally)
    cdef Line _opening(self, Bits key)
    cdef void _follow(self, Line line) except *
    cdef void _play(self, int move) except *
    cdef void _note_end(self) noexcept
    cdef void _note_move(self, int move) except *
    cdef void _note(self, str kind, str name, int amount) except *
    cdef object _viewer_in(self, State state)
    cdef object _ending(self)
