cimport cython

from marcopolo.bots.evaluation cimport geography, needs
from marcopolo.bots.evaluation.geography cimport Tours
from marcopolo.bots.evaluation.judge cimport Judge
from marcopolo.rules cimport cards, components, rewards, scoring
from marcopolo.rules.state cimport Player, State
from marcopolo.rules.terms cimport items, phases, places, sizes, tasks

cdef double WORTH[13]
cdef double DIE, PIP, COMPLETED, EFFORT, POST

cdef double _worth(int* bag) noexcept
cdef double _stock(Player player, int item, int plenty) noexcept
cdef double _card_gain(Player player, int card) noexcept


cdef class MerchantJudge(Judge):
    cdef double foresight
    cdef Tours tours

    @cython.locals(dice=int)
    cdef void estimate(self, State state) noexcept
    cdef double _contracts(self, Player player, int dice_to_come, double time) noexcept
    @cython.locals(uses=int)
    cdef double _posts(self, State state, int rounds, int dice) noexcept
    cdef double _journeys(self, State state, int dice_to_come) noexcept
