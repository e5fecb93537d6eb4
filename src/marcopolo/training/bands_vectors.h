/* The learner's arithmetic in vectors of WIDTH numbers. `vectors.h` includes it once for each width.
   Each sum is made in the same order at every width. `bands.py` says what each function does. */

#define floats OWN(floats)
typedef float floats VECTOR;
#define ROW(layer, row) ((floats *)(layer) + (row) * (UNITS / WIDTH))
#define UPWARD(layer, unit) ((floats *)(layer) + (unit) * (ABOVE / WIDTH))

TARGET static void OWN(climb)(const float *steps, float *rows, int count, const short *below, const float *sizes) {
    memset(rows, 0, UNITS * sizeof(float));
    for (int row = 1; row < count; row++) {
        const floats *one = ROW(rows, below[3 * row]), *other = ROW(rows, below[3 * row + 1]);
        const floats *both = ROW(rows, below[3 * row + 2]);
        EACH(UNITS / WIDTH) ROW(rows, row)[k] = sizes[row] * ROW(steps, row)[k] + one[k] + other[k] - both[k];
    }
}

TARGET static void OWN(descend)(float *slopes, int count, const short *below, const float *sizes) {
    for (int row = count - 1; row; row--) {
        floats *one = ROW(slopes, below[3 * row]), *other = ROW(slopes, below[3 * row + 1]);
        floats *both = ROW(slopes, below[3 * row + 2]);
        EACH(UNITS / WIDTH) {
            floats slope = ROW(slopes, row)[k];
            one[k] += slope, other[k] += slope, both[k] -= slope;
            ROW(slopes, row)[k] = sizes[row] * slope;
        }
    }
    memset(slopes, 0, UNITS * sizeof(float));
}

TARGET VECTORISED static void OWN(feed)(
    const float *rows, int count, const float *layer, const short *slots, float *hidden, float *above
) {
    floats sums[UNITS / WIDTH] = {0}, sent[ABOVE / WIDTH] = {0};
    int on[UNITS];
    for (int at = 0; at < SLOTS && is_row(slots[at], count); at++) {
        EACH(UNITS / WIDTH) sums[k] += ROW(rows, slots[at])[k];
    }
    EACH(UNITS / WIDTH) ROW(hidden, 0)[k] = sums[k];
    for (int unit = 0; unit < UNITS; unit++) hidden[unit] = hidden[unit] > 0 ? hidden[unit] : 0;
    for (int at = list_on(hidden, on); at--;) {
        const floats *weights = UPWARD(layer, on[at]);
        const float strength = hidden[on[at]];
        EACH(ABOVE / WIDTH) sent[k] += strength * weights[k];
    }
    EACH(ABOVE / WIDTH) UPWARD(above, 0)[k] = sent[k];
}

TARGET VECTORISED static void OWN(feed_back)(
    float *slopes, int count, const float *layer, const short *slots, const float *hidden, const float *errors,
    float *layer_slopes
) {
    floats error[ABOVE / WIDTH], blame[UNITS / WIDTH];
    float units[UNITS] = {0};
    int on[UNITS];
    EACH(ABOVE / WIDTH) error[k] = UPWARD(errors, 0)[k];
    for (int at = list_on(hidden, on); at--;) {
        const float strength = hidden[on[at]];
        floats total[8 / WIDTH] = {0};
        EACH(ABOVE / WIDTH) {
            total[k % (8 / WIDTH)] += error[k] * UPWARD(layer, on[at])[k];
            UPWARD(layer_slopes, on[at])[k] += strength * error[k];
        }
        float eight[8];
        memcpy(eight, total, sizeof eight);
        units[on[at]] = ((eight[0] + eight[4]) + (eight[1] + eight[5])) + ((eight[2] + eight[6]) + (eight[3] + eight[7]));
    }
    EACH(UNITS / WIDTH) blame[k] = ROW(units, 0)[k];
    for (int at = 0; at < SLOTS && is_row(slots[at], count); at++) {
        floats *row = ROW(slopes, slots[at]);
        EACH(UNITS / WIDTH) row[k] += blame[k];
    }
}

TARGET static void OWN(adam)(float *slopes, float *momentum, float *squares, size_t count, const float *settings) {
    const float first = settings[0], second = settings[1], rate = settings[2], least = settings[3];
    for (size_t at = 0; at < count / WIDTH; at++) {
        floats slope = ((floats *)slopes)[at] + 1e-12f;
        floats push = ((floats *)momentum)[at] = first * ((floats *)momentum)[at] + slope;
        floats size = ((floats *)squares)[at] = second * ((floats *)squares)[at] + slope * slope;
        ROOTS(size);
        ((floats *)slopes)[at] = rate * push / (size + least);
    }
}

TARGET static void OWN(take_off)(float *rows, int count, const float *shares, const float *row) {
    floats whole[UNITS / WIDTH];
    EACH(UNITS / WIDTH) whole[k] = ROW(row, 0)[k];
    for (int at = 0; at < count; at++) {
        EACH(UNITS / WIDTH) ROW(rows, at)[k] -= shares[at] * whole[k];
    }
}

static const Arithmetic OWN(arithmetic) = {
    OWN(climb), OWN(descend), OWN(feed), OWN(feed_back), OWN(adam), OWN(take_off),
};

#undef floats
#undef ROW
#undef UPWARD
