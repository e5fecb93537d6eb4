cimport cython

from marcopolo.bots.evaluation cimport geography, inputs, needs
from marcopolo.bots.evaluation.geography cimport Tours
from marcopolo.bots.evaluation.milestones cimport Milestones
from marcopolo.bots.evaluation.rivals cimport Rivals
from marcopolo.bots.evaluation.supply cimport Supply
from marcopolo.rules cimport components, placing, scoring
from marcopolo.rules.state cimport Player, State
from marcopolo.rules.terms cimport items, phases, places, sizes, spaces, tasks

cdef int _FIRST_MAP_SLOT, _FIRST_TURN_SLOT, _STOPS, _SUMATRA_STOP, _BEIJING_STOP

cdef int stage_of(State state) noexcept
cdef int _nearness(int effort, int steps) noexcept
cdef int _worth(int contract) noexcept
cdef int _with_rows(Player player) noexcept


@cython.final
cdef class Encoder:
    cdef short rows[208]
    cdef Tours tours
    cdef Milestones milestones
    cdef Rivals rivals
    cdef Supply supply
    cdef int at, rounds, stage, dice, other_dice
    cdef int map_key, card_count, nearest
    cdef int ranked[3]
    cdef int stops[4]
    cdef int stop_kinds[4]
    cdef int cards[9]
    cdef int way_steps[14]
    cdef int way_camels[14]
    cdef int way_coins[14]

    cdef inline void put(self, int table, int kind, int first, int second) noexcept
    cdef inline void skip_to(self, int slot) noexcept
    cdef void prepare(self, State state) noexcept
    cdef void encode(self, State state) noexcept
    cdef void _rivals_standing(self, State state) noexcept
    cdef void _rivals_prospects(self, State state) noexcept
    cdef void _map(self, State state) noexcept
    cdef inline void _ahead(self, int table, int kind, int effort, int steps) noexcept
    cdef void _goals(self, State state) noexcept
    cdef void _list_stops(self, State state) noexcept
    @cython.locals(can_buy_now=bint)
    cdef void _time(self, State state) noexcept
    @cython.locals(holder=int)
    cdef void _spaces_for_rivals(self, State state) noexcept
    cdef void _left_to_rivals(self, State state) noexcept
    cdef void _stock(self, Player player) noexcept
    @cython.locals(showing="int[7]")
    cdef void _dice_and_spaces(self, State state) noexcept
    @cython.locals(has_fee=bint)
    cdef void _spaces(self, State state) noexcept
    cdef int _access(self, Player player, int space) noexcept
    @cython.locals(both="int[5]")
    cdef void _contracts(self, Player player) noexcept
    @cython.locals(is_last=int, kind=int)
    cdef void _supplies(self, State state) noexcept
    @cython.locals(best="int[3]", can_pick=bint)
    cdef void _row(self, State state) noexcept
    @cython.locals(is_paid=int, within_dice=int)
    cdef void _reach(self, State state) noexcept
    @cython.locals(can_travel=bint, has_fee=bint, errands=int, readiness=int, goal_readiness=int, goal_paid=int, coins=int)
    cdef void _journey(self, State state) noexcept
    @cython.locals(traveller=int)
    cdef void _milestones(self, Player player, int journeys) noexcept
    cdef void _cards(self, State state) noexcept
