cimport cython

from marcopolo.bots.evaluation cimport inputs
from marcopolo.bots.evaluation.judge cimport Judge
from marcopolo.bots.search cimport choosing, dice_luck, guessing, situations
from marcopolo.bots.search.diary cimport Diary
from marcopolo.bots.search.dice_luck cimport DiceLuck
from marcopolo.bots.search.lines cimport Line, Lines
from marcopolo.bots.search.tally cimport Tally
from marcopolo.bots.search.turn cimport TurnSearch
from marcopolo.rules cimport chance, moves, scoring, secrecy, turns
from marcopolo.rules.chance cimport Bits, Generator
from marcopolo.rules.state cimport Moves, State
from marcopolo.rules.terms cimport kinds, phases, sizes, tasks

cdef int WHOLE_ROUND, _MOST_SEARCHES, _MIDDLING_DICE, _ENDGAME_DICE
cdef int _SHIFTS[6]
cdef int _TURNS_OF_NEXT_ROUND[5]
cdef double _CLOSE_SHARE, _FINAL_SHARE, _NEXT_ROUND_SHARE, _LATER_CLOSE_SHARE, _IN_DOUBT, _SLIP
cdef double _FAR_SHARES[3]

@cython.locals(count=int)
cdef int dice_left(State state) noexcept
cdef bint is_endgame(State state) noexcept
cdef void bring_to_rest(State state, int seat) noexcept
cdef list one_move_lines(State state, Moves legal)


@cython.final
cdef class Onward:
    cdef Judge judge
    cdef Onward inner
    cdef TurnSearch search, options
    cdef dict weighed
    cdef DiceLuck luck
    cdef Tally tally
    cdef Diary diary
    cdef State world, game, resting
    cdef Moves legal
    cdef Generator generator
    cdef Bits dice
    cdef int viewer, shift, searches, turns_left
    cdef long long work
    cdef double doubt
    cdef double scores[4]
    cdef double plan[20]

    cdef void imagine(self, State known, Bits key) except *
    @cython.locals(share=double)
    cdef void glance(self, Line line, int reach) except *
    @cython.locals(sooner=double)
    cdef void look(self, int viewer, Line line, Bits key, int nth) except *
    @cython.locals(share=double, latest=double, last=int)
    cdef void look_far(self, Bits key, int nth) except *
    cdef void judge_at_rest(self) except *
    cdef void play_out(self, Line line, Bits key, int nth, Diary diary) except *
    @cython.locals(line=Line, weighed=list, work=cython.longlong)
    cdef list weigh(self, State known, list lines, int reach, long long budget, double trust)
    @cython.locals(rivals=double)
    cdef double aim(self, int seat) except? -1
    cdef void _begin(self, int viewer, Line line, Bits dice, int reach) except *
    cdef void _advance(self) except *
    cdef void _roll(self) except *
    cdef Line _opening(self)
    cdef bint _is_in_first_round(self) noexcept
    cdef Line _quick_turn(self)
    @cython.locals(lines=list, work=cython.longlong, reach=int)
    cdef Line _drawn_turn(self)
    cdef void _follow(self, Line line) except *
    cdef void _play(self, int move) except *
    @cython.locals(is_over=bint, doubt=double)
    cdef void _close(self) except *
