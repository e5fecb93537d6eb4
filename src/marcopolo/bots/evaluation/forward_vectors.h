/* The network's arithmetic in vectors of WIDTH numbers. `forward.h` includes it once for each width.
   Loops keep eight vectors of sums at a time, which fit the registers. Each sum is made in the same order
   at every width, so that the bots play alike on every processor. */

#define floats OWN(floats)
#define ints OWN(ints)
typedef float floats VECTOR;
typedef int ints VECTOR;

/* Bring the first layer's sums from the rows in `old` to those in `rows`. Whole numbers keep that exact.
   To halve what the cache must hold, each packs two weights: low + 65536 * high, of units 64 apart. */
TARGET static void OWN(update_sums)(const int *weights, short *old, const short *rows, int *sums) {
    int changed[SLOTS + 1], count = 0;
    for (int slot = 0; slot < SLOTS; slot++) {
        changed[count] = slot;
        count += old[slot] != rows[slot];
    }
    for (int unit = 0; unit < HIDDEN / 2; unit += 4 * WIDTH) {
        ints *low_sums = (ints *)(sums + unit), *high_sums = (ints *)(sums + HIDDEN / 2 + unit), low[4], high[4];
        EACH(4) low[k] = low_sums[k], high[k] = high_sums[k];
        for (int at = 0; at < count; at++) {
            const ints *gone = (const ints *)(weights + HIDDEN / 2 * old[changed[at]] + unit);
            const ints *come = (const ints *)(weights + HIDDEN / 2 * rows[changed[at]] + unit);
            EACH(4) {
                ints pairs = come[k] - gone[k] + 0x8000;
                low[k] += (pairs & 0xFFFF) - 0x8000;
                high[k] += pairs >> 16;
            }
        }
        EACH(4) low_sums[k] = low[k], high_sums[k] = high[k];
    }
    memcpy(old, rows, SLOTS * sizeof(short));
}

/* `last` has a row for each output. */
TARGET static void OWN(upper_layers)(
    const int *sums, const float *second, const float *bias, const float *last, float *outputs
) {
    float active[HIDDEN], units[SECOND];
    for (int unit = 0; unit < HIDDEN; unit++) active[unit] = (float)(sums[unit] > 0 ? sums[unit] : 0);
    for (int column = 0; column < SECOND; column += 2 * WIDTH) {
        floats parts[4][2] = {0}; /* four, so that no sum waits for the one before it */
        for (int unit = 0; unit < HIDDEN; unit += 4) {
            UNROLLED for (int part = 0; part < 4; part++) {
                const floats *row = (const floats *)(second + SECOND * (unit + part) + column);
                EACH(2) parts[part][k] += row[k] * active[unit + part];
            }
        }
        EACH(2) {
            floats total = (parts[0][k] + parts[1][k]) + (parts[2][k] + parts[3][k]);
            ((floats *)(units + column))[k] = total + ((const floats *)(bias + column))[k];
        }
    }
    for (int unit = 0; unit < SECOND; unit++) units[unit] = units[unit] > 0 ? units[unit] : 0;
    for (int output = 0; output < 2; output++) {
        float eight[8] = {0};
        for (int unit = 0; unit < SECOND; unit += 8) {
            for (int k = 0; k < 8; k++) eight[k] += units[unit + k] * last[SECOND * output + unit + k];
        }
        outputs[output] = ((eight[0] + eight[4]) + (eight[1] + eight[5])) + ((eight[2] + eight[6]) + (eight[3] + eight[7]));
    }
}

TARGET static void OWN(add_rows)(const float *weights, const short *rows, float *sums) {
    for (int unit = 0; unit < HIDDEN; unit += 8 * WIDTH) {
        floats total[8] = {0};
        for (int slot = 0; slot < SLOTS; slot++) {
            EACH(8) total[k] += ((const floats *)(weights + HIDDEN * rows[slot] + unit))[k];
        }
        EACH(8) ((floats *)(sums + unit))[k] = total[k];
    }
}

TARGET static void OWN(add_to_rows)(float *gradient, const short *rows, const float *errors) {
    for (int slot = 0; slot < SLOTS; slot++) {
        floats *row = (floats *)(gradient + HIDDEN * rows[slot]);
        if (rows[slot]) EACH(HIDDEN / WIDTH) row[k] += ((const floats *)errors)[k];
    }
}

static const Arithmetic OWN(arithmetic) = {OWN(update_sums), OWN(upper_layers), OWN(add_rows), OWN(add_to_rows)};

#undef floats
#undef ints
#undef WIDTH
#undef OWN
#undef TARGET
