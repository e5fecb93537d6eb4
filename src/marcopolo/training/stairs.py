"""The first layer is learnt as steps: a table's row for an amount is the sum of a step for each amount up
to it. So neighbouring amounts share what is learnt, and yet a search adds up only one row for each slot.

A row is its own step, plus the rows for one less of either amount, minus the row for one less of both.
"""

import numpy as np

from marcopolo.bots.evaluation import inputs
from marcopolo.bots.evaluation.network import Floats, Rows

_CROSSED = 0.35  # a step in two amounts at once moves less, as it is seen less


def _rows_below() -> Rows:
    below = [np.zeros((1, 3), np.int16)]
    for kinds, first, second in inputs.TABLES:
        rows = np.zeros((kinds, first + 1, second + 1), np.int16)
        rows[:, 1:, 1:] = sum(map(len, below)) + np.arange(kinds * first * second).reshape(kinds, first, -1)
        below.append(np.stack([rows[:, :-1, 1:], rows[:, 1:, :-1], rows[:, :-1, :-1]], -1).reshape(-1, 3))
    return np.concatenate(below)


BELOW = _rows_below()  # those three for each row, with row 0 where an amount has no less
SIZES = np.where(BELOW[:, 2], _CROSSED, 1).astype(np.float32)


def steps_of(rows: Floats) -> Floats:
    one, other, both = rows[BELOW.T]
    steps: Floats = (rows - one - other + both) / SIZES[:, None]
    return steps
