# cython: boundscheck=False, wraparound=False, initializedcheck=False, auto_pickle=False
"""The learner's arithmetic, over `bands.h`. It stands in for `bands.py`, which says what each part does."""

import numpy as np

from marcopolo.training import stairs


cdef extern from "marcopolo/training/bands.h" nogil:
    enum:
        _SLOTS "SLOTS"
        _UNITS "UNITS"
        _ABOVE "ABOVE"
    ctypedef struct Arithmetic:
        void climb(const float* steps, float* rows, int count, const short* below, const float* sizes) noexcept nogil
        void descend(float* slopes, int count, const short* below, const float* sizes) noexcept nogil
        void feed(
            const float* rows, int count, const float* layer, const short* slots, float* hidden, float* above
        ) noexcept nogil
        void feed_back(
            float* slopes, int count, const float* layer, const short* slots, const float* hidden,
            const float* errors, float* layer_slopes
        ) noexcept nogil
        void adam(float* slopes, float* momentum, float* squares, size_t count, const float* settings) noexcept nogil
        void take_off(float* rows, int count, const float* shares, const float* row) noexcept nogil
    const Arithmetic* arithmetic_within(int width)


UNITS, ABOVE = _UNITS, _ABOVE

cdef const Arithmetic* _cpu = arithmetic_within(8)
cdef const short[:, ::1] _below = stairs.BELOW
cdef const float[::1] _sizes = stairs.SIZES
cdef int _ROWS = len(stairs.SIZES)


cdef void _check(bint fits) except *:
    if not fits:
        raise ValueError("these arrays do not fit a band of the network")


cdef bint _is_band(const float[:, ::1] rows) noexcept:
    return rows.shape[0] == _ROWS and rows.shape[1] == _UNITS


cdef bint _is_batch(
    const float[:, :, ::1] layers, const short[:, ::1] batch, const short[::1] stacks, const float[:, ::1] hidden,
    const float[:, ::1] above
) noexcept:
    for position in range(stacks.shape[0]):
        if not 0 <= stacks[position] < layers.shape[0]:
            return False
    return (
        batch.shape[0] == stacks.shape[0] == hidden.shape[0] == above.shape[0] and batch.shape[1] == _SLOTS
        and layers.shape[1] == hidden.shape[1] == _UNITS and layers.shape[2] == above.shape[1] == _ABOVE
    )


def climb(const float[:, ::1] steps, float[:, ::1] rows):
    _check(_is_band(steps) and _is_band(rows))
    with nogil:
        _cpu.climb(&steps[0, 0], &rows[0, 0], _ROWS, &_below[0, 0], &_sizes[0])


def descend(float[:, ::1] slopes):
    _check(_is_band(slopes))
    with nogil:
        _cpu.descend(&slopes[0, 0], _ROWS, &_below[0, 0], &_sizes[0])


def feed(
    const float[:, ::1] rows, const float[:, :, ::1] layers, const short[:, ::1] batch, const short[::1] stacks,
    float[:, ::1] hidden, float[:, ::1] above
):
    _check(_is_band(rows) and _is_batch(layers, batch, stacks, hidden, above))
    cdef Py_ssize_t at
    with nogil:
        for at in range(batch.shape[0]):
            _cpu.feed(&rows[0, 0], _ROWS, &layers[stacks[at], 0, 0], &batch[at, 0], &hidden[at, 0], &above[at, 0])


def feed_back(
    float[:, ::1] slopes, const float[:, :, ::1] layers, const short[:, ::1] batch, const short[::1] stacks,
    const float[:, ::1] hidden, const float[:, ::1] errors
):
    _check(_is_band(slopes) and _is_batch(layers, batch, stacks, hidden, errors))
    of_layers = np.empty((layers.shape[0], UNITS, ABOVE), np.float32)
    cdef float[:, :, ::1] target = of_layers
    cdef Py_ssize_t at
    with nogil:
        slopes[...] = 0
        target[...] = 0
        for at in range(batch.shape[0]):
            _cpu.feed_back(
                &slopes[0, 0], _ROWS, &layers[stacks[at], 0, 0], &batch[at, 0], &hidden[at, 0], &errors[at, 0],
                &target[stacks[at], 0, 0]
            )
    return of_layers


def adam(float[::1] slopes, float[::1] momentum, float[::1] squares, settings):
    _check(0 < len(slopes) == len(momentum) == len(squares) and len(slopes) % 8 == 0)
    cdef float[4] numbers = settings
    with nogil:
        _cpu.adam(&slopes[0], &momentum[0], &squares[0], slopes.shape[0], numbers)


def take_off(float[:, ::1] rows, const float[::1] shares, const float[::1] row):
    _check(_is_band(rows) and len(shares) == _ROWS and len(row) == _UNITS)
    with nogil:
        _cpu.take_off(&rows[0, 0], _ROWS, &shares[0], &row[0])


def limit_vectors(int width):
    global _cpu
    _cpu = arithmetic_within(width)
