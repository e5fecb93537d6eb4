cimport cython

from marcopolo.bots.evaluation cimport inputs
from marcopolo.bots.evaluation.features cimport Encoder
from marcopolo.bots.evaluation.forward cimport Forward
from marcopolo.bots.evaluation.judge cimport Judge
from marcopolo.rules cimport scoring
from marcopolo.rules.state cimport State
from marcopolo.rules.terms cimport items, places


cdef class NetworkJudge(Judge):
    cdef Encoder encoder
    cdef Forward forward
    cdef double most_rivalry, post_bonus, sure, rivals_sure

    cdef void prepare(self, State state) noexcept
    cdef void estimate(self, State state) noexcept
    cdef double doubt(self) noexcept
    @cython.locals(is_settled=bint)
    cdef double forecast(self, State state, int output, bint is_over) noexcept
