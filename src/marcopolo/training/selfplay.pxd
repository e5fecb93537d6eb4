cimport cython

from marcopolo.bots.evaluation cimport inputs, judge
from marcopolo.bots.search.dice_luck cimport DiceLuck
from marcopolo.bots.search.lines cimport Line, Lines
from marcopolo.bots.evaluation.network_judge cimport NetworkJudge
from marcopolo.bots.search.turn cimport TurnSearch
from marcopolo.record cimport dealing
from marcopolo.rules cimport chance, scoring, turns
from marcopolo.rules.chance cimport Bits, Generator
from marcopolo.rules.state cimport State
from marcopolo.rules.terms cimport items, phases, tasks

cdef double NOISE, PUSH, WANDERLUST, _UNKNOWN
cdef int OWN, RIVALS, LEAD, PLAN


@cython.final
cdef class Searched:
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
    cdef DiceLuck luck

    cdef State deal(self)

    @cython.locals(step=Searched)
    cdef object play_game(self, Bits key)
    @cython.locals(value=double)
    cdef Line explore(self, double wanderlust)
    @cython.locals(step=Searched, waiting=int, is_own=bint)
    cdef void note_luck(self, State state, int faces, list steps) except *
    @cython.locals(present=int)
    cdef void keep(self, State state) except *
    @cython.locals(step=Searched)
    cdef void look_back(self, State end, int seat, list steps) except *
    @cython.locals(unknown=double, output=int)
    cdef void note_ending(self, int position, double lead, int plan, bint has_wandered) except *
