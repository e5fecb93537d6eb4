# cython: boundscheck=False, wraparound=False, initializedcheck=False, auto_pickle=False
"""The network's arithmetic, over `forward.h`. It stands in for `forward.py`, which says what each part does."""

import numpy as np

cimport cython

from marcopolo.bots.evaluation.inputs import TABLES
from marcopolo.bots.evaluation.network import SHAPES, STACK_TERMS, aligned, stacked


cdef extern from "marcopolo/bots/evaluation/forward.h":
    enum: SLOTS, HIDDEN
    ctypedef struct Arithmetic:
        void update_sums(const short* weights, short* old, const short* rows, short* sums) noexcept
        void upper_layers(
            const short* sums, const short* second, const float* unit, const float* bias, const float* last,
            float* outputs
        ) noexcept
    const Arithmetic* arithmetic_within(int width)


_LARGEST_SUM, _LARGEST_SECOND = 32767, 6000  # in whole numbers; the second keeps a sum of products in 32 bits
_TABLE_STARTS = np.delete(np.cumsum([1, *np.prod(TABLES, axis=1)]), -1)

cdef const Arithmetic* _cpu = arithmetic_within(8)
_last_packed = (None, None)  # bots are made far more often than weights change


def _whole(weights, reach, largest):
    """The weights as whole numbers, in which `reach` becomes `largest`; and what 1 stands for there."""
    unit = np.maximum(reach, np.float32(1e-9)) / np.float32(largest)
    return np.rint(weights / unit).astype(np.int16), unit


def _packed(network):
    """The layers as `forward.h` takes them."""
    global _last_packed
    source, packed = _last_packed
    if source is not network:
        # In play, a unit's sum comes to about half of what the largest row of every table would make.
        reach = np.float32(0.8) * sum(np.maximum.reduceat(np.abs(network.first), _TABLE_STARTS))
        first, unit = _whole(network.first, reach, _LARGEST_SUM)
        second = stacked(network.second).swapaxes(1, 2) * unit
        second, second_unit = _whole(second, np.abs(second).max(2, keepdims=True), _LARGEST_SECOND)
        layers = (
            first, second, second_unit[..., 0], stacked(network.second_bias),
            stacked(network.last).swapaxes(1, 2), stacked(network.last_bias), network.outlook.T * unit,
        )
        packed = [aligned(np.ascontiguousarray(layer)) for layer in layers]
        _last_packed = network, packed
    return packed


@cython.final
cdef class Forward:
    def __cinit__(self, network):
        if tuple([weights.shape for weights in network]) != SHAPES:
            raise ValueError("these weights do not fit the network")
        (
            self._first, self._second, self._second_unit, self._second_bias, self._last, self._last_bias,
            self._outlook,
        ) = _packed(network)
        self._outlook_bias = network.outlook_bias
        self._stack_terms = STACK_TERMS

    cdef void run(self, short* rows) noexcept:
        cdef int stack = self._stack_terms[0, rows[0]] + self._stack_terms[1, rows[1]]
        _cpu.update_sums(&self._first[0, 0], self._rows, rows, self._sums)
        _cpu.upper_layers(
            self._sums, &self._second[stack, 0, 0], &self._second_unit[stack, 0], &self._second_bias[stack, 0],
            &self._last[stack, 0, 0], self.outputs
        )
        self.outputs[0] += self._last_bias[stack, 0]
        self.outputs[1] += self._last_bias[stack, 1]

    cdef double outlook(self, int output) noexcept:
        cdef double total = self._outlook_bias[output]
        for unit in range(HIDDEN):
            total += max(self._sums[unit], 0) * self._outlook[output, unit]
        return total


def run_in_turn(network, batch):
    if batch.shape[1] != SLOTS or batch.min() < 0 or batch.max() >= len(network.first):
        raise ValueError("this batch does not fit the network")
    cdef Forward forward = Forward(network)
    cdef short[:, ::1] rows = batch
    outputs = []
    for position in range(rows.shape[0]):
        forward.run(&rows[position, 0])
        outputs.append(forward.outputs)
    return np.array(outputs, np.float32)


def limit_vectors(int width):
    global _cpu
    _cpu = arithmetic_within(width)
