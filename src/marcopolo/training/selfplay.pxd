cimport cython

from marcopolo.bots.evaluation cimport inputs
from marcopolo.bots.search.lines cimport Line, Lines
from marcopolo.bots.evaluation.network_judge cimport NetworkJudge
from marcopolo.bots.search.turn cimport TurnSearch
from marcopolo.record cimport dealing
from marcopolo.rules cimport chance, scoring, turns
from marcopolo.rules.chance cimport Generator
from marcopolo.rules.state cimport State
from marcopolo.rules.terms cimport items, phases, tasks

cdef double NOISE, ROOT_SHARE


@cython.final
cdef class Step:
    cdef int seat, position
    cdef double best, chosen, rivals
    cdef bint has_root


@cython.final
cdef class SelfPlay:
    cdef object order, rows, targets
    cdef Generator generator
    cdef NetworkJudge judge
    cdef TurnSearch search
    cdef double trace
    cdef list scores

    cdef State deal(self)

    @cython.locals(step=Step)
    cdef void play_game(self) except *
    @cython.locals(value=double)
    cdef Line explore(self)
    cdef void keep(self, State state) except *
    @cython.locals(step=Step)
    cdef void look_back(self, State end, int seat, list steps) except *
