cimport cython

from marcopolo.bots.evaluation cimport inputs
from marcopolo.bots.search.lines cimport Line, Lines
from marcopolo.bots.evaluation.network_judge cimport NetworkJudge
from marcopolo.bots.search.turn cimport TurnSearch
from marcopolo.record cimport dealing
from marcopolo.rules cimport chance, components, scoring, turns
from marcopolo.rules.chance cimport Bits, Generator
from marcopolo.rules.state cimport State
from marcopolo.rules.terms cimport items, phases, sizes, tasks

cdef double NOISE, PUSH, WANDERLUST
cdef int OTHER_ROLLS


@cython.final
cdef class Step:
    cdef int seat, position
    cdef double best, chosen, rivals, luck, rivals_luck
    cdef bint has_root


@cython.final
cdef class SelfPlay:
    cdef int count
    cdef short[:, ::1] rows
    cdef float[:, ::1] targets
    cdef Generator generator
    cdef NetworkJudge judge
    cdef TurnSearch search
    cdef double trace, push
    cdef double wanderlust[4]
    cdef State rolled

    cdef State deal(self)

    @cython.locals(step=Step)
    cdef object play_game(self, Bits key)
    @cython.locals(value=double)
    cdef Line explore(self, double wanderlust)
    @cython.locals(step=Step, noted=int)
    cdef void note_luck(self, State state, list steps) except *
    @cython.locals(die=int, pips=int)
    cdef void judge_dice(self, State state, int seat, bint rolls_again) noexcept
    cdef void keep(self, State state) except *
    @cython.locals(step=Step)
    cdef void look_back(self, State end, int seat, list steps) except *
