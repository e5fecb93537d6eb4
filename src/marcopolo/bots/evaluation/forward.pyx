# cython: boundscheck=False, wraparound=False, initializedcheck=False, auto_pickle=False
"""The network's arithmetic, over `forward.h`. It stands in for `forward.py`, which says what each part does."""

import numpy as np

cimport cython

from marcopolo.bots.evaluation.network import SHAPES, aligned


cdef extern from "marcopolo/bots/evaluation/forward.h":
    enum: SLOTS, HIDDEN
    ctypedef struct Arithmetic:
        void update_sums(const int* weights, short* old, const short* rows, int* sums) noexcept
        void upper_layers(
            const int* sums, const float* second, const float* bias, const float* last, float* outputs
        ) noexcept
        void add_rows(const float* weights, const short* rows, float* sums) noexcept
        void add_to_rows(float* gradient, const short* rows, const float* errors) noexcept
    const Arithmetic* arithmetic_within(int width)


cdef const Arithmetic* _cpu = arithmetic_within(16)
_last_packed = (None, None)  # bots are made far more often than weights change


def _packed(first):
    """The first layer as `update_sums` takes it, and what 1 stands for there."""
    global _last_packed
    source, packed = _last_packed
    if source is not first:
        unit = np.float32(max(np.abs(first).max(), 1e-9) / 16000)
        low, high = np.hsplit(np.rint(first / unit).astype(np.int32), 2)
        packed = aligned(low + 65536 * high), unit
        _last_packed = first, packed
    return packed


@cython.final
cdef class Forward:
    def __cinit__(self, network):
        if tuple([weights.shape for weights in network]) != SHAPES:
            raise ValueError("these weights do not fit the network")
        self._first, unit = _packed(network.first)
        self._second = aligned(network.second * unit)
        self._second_bias = network.second_bias
        self._last = np.ascontiguousarray(network.last.T)
        self._last_bias = network.last_bias

    cdef void run(self, short* rows) noexcept:
        _cpu.update_sums(&self._first[0, 0], self._rows, rows, self._sums)
        _cpu.upper_layers(self._sums, &self._second[0, 0], &self._second_bias[0], &self._last[0, 0], self.outputs)
        self.outputs[0] += self._last_bias[0]
        self.outputs[1] += self._last_bias[1]


cdef void _check(weights, batch) except *:
    if weights.shape != SHAPES[0] or batch.shape[1] != SLOTS or batch.min() < 0 or batch.max() >= len(weights):
        raise ValueError("this batch does not fit the network")


def sum_rows(weights, batch):
    _check(weights, batch)
    sums = np.empty((len(batch), HIDDEN), np.float32)
    cdef const float[:, ::1] source = weights
    cdef const short[:, ::1] rows = batch
    cdef float[:, ::1] target = sums
    for position in range(rows.shape[0]):
        _cpu.add_rows(&source[0, 0], &rows[position, 0], &target[position, 0])
    return sums


def spread_rows(gradient, batch, errors):
    _check(gradient, batch)
    cdef const float[:, ::1] source = errors.reshape(len(batch), HIDDEN)
    cdef const short[:, ::1] rows = batch
    cdef float[:, ::1] target = gradient
    for position in range(rows.shape[0]):
        _cpu.add_to_rows(&target[0, 0], &rows[position, 0], &source[position, 0])


def run_in_turn(network, batch):
    _check(network.first, batch)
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
