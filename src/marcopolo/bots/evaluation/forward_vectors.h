/* The network's arithmetic in vectors of WIDTH numbers. `forward.h` includes it once for each width.
   Loops keep eight vectors of sums at a time, which fit the registers. Each sum is made in the same order
   at every width, so that the bots play alike on every processor. */

#define floats OWN(floats)
#define ints OWN(ints)
#define words OWN(words)
typedef float floats VECTOR;
typedef int ints VECTOR;
typedef unsigned words VECTOR;

/* Bring the first layer's sums from the rows in `old` to those in `rows`. Whole numbers keep that exact.
   To halve what the cache must hold, each packs two weights: low + 65536 * high, of units HIDDEN / 2 apart. */
TARGET static void OWN(update_sums)(const int *weights, short *old, const short *rows, int *sums) {
    unsigned char differs[FLAGS] = {0};
    int changed[FLAGS];
    for (int slot = 0; slot < SLOTS; slot++) differs[slot] = old[slot] != rows[slot];
    int count = list_flagged(differs, FLAGS, changed);
    for (int unit = 0; unit < HIDDEN / 2; unit += 4 * WIDTH) {
        ints *low_sums = (ints *)(sums + unit), *high_sums = (ints *)(sums + HIDDEN / 2 + unit);
        ints high[4] = {0};
        words packed[4] = {0};
        for (int at = 0; at < count; at++) {
            const ints *gone = (const ints *)(weights + HIDDEN / 2 * old[changed[at]] + unit);
            const ints *come = (const ints *)(weights + HIDDEN / 2 * rows[changed[at]] + unit);
            EACH(4) {
                ints pairs = come[k] - gone[k];
                packed[k] += (words)pairs;
                high[k] += (pairs + 0x8000) >> 16;
            }
        }
        EACH(4) low_sums[k] += (ints)(packed[k] - ((words)high[k] << 16)), high_sums[k] += high[k];
    }
    memcpy(old, rows, SLOTS * sizeof(short));
}

/* `last` has a row for each output. Most units are off, and are passed over. */
TARGET static void OWN(upper_layers)(
    const int *sums, const float *second, const float *bias, const float *last, float *outputs
) {
    unsigned char is_on[HIDDEN];
    int on[HIDDEN];
    float units[SECOND];
    for (int unit = 0; unit < HIDDEN; unit++) is_on[unit] = sums[unit] > 0;
    int count = list_flagged(is_on, HIDDEN, on);
    floats parts[2][SECOND / WIDTH] = {0}; /* two, so that no sum waits for the one before it */
    for (int at = count & 1; at < count; at += 2) {
        UNROLLED for (int part = 0; part < 2; part++) {
            const floats *row = (const floats *)(second + SECOND * on[at + part]);
            EACH(SECOND / WIDTH) parts[part][k] += row[k] * (float)sums[on[at + part]];
        }
    }
    if (count & 1) {
        EACH(SECOND / WIDTH) parts[0][k] += ((const floats *)(second + SECOND * on[0]))[k] * (float)sums[on[0]];
    }
    EACH(SECOND / WIDTH) ((floats *)units)[k] = (parts[0][k] + parts[1][k]) + ((const floats *)bias)[k];
    for (int unit = 0; unit < SECOND; unit++) units[unit] = units[unit] > 0 ? units[unit] : 0;
    for (int output = 0; output < 2; output++) {
        float eight[8] = {0};
        for (int unit = 0; unit < SECOND; unit += 8) {
            for (int k = 0; k < 8; k++) eight[k] += units[unit + k] * last[SECOND * output + unit + k];
        }
        outputs[output] = ((eight[0] + eight[4]) + (eight[1] + eight[5])) + ((eight[2] + eight[6]) + (eight[3] + eight[7]));
    }
}

TARGET static int OWN(list_present)(const short *rows, int *slots) {
    unsigned char is_present[FLAGS] = {0};
    for (int slot = 0; slot < SLOTS; slot++) is_present[slot] = rows[slot] != 0;
    return list_flagged(is_present, FLAGS, slots);
}

TARGET static void OWN(add_rows)(const float *weights, const short *rows, float *sums) {
    int present[FLAGS], count = OWN(list_present)(rows, present);
    for (int unit = 0; unit < HIDDEN; unit += 8 * WIDTH) {
        floats total[8] = {0};
        for (int at = 0; at < count; at++) {
            EACH(8) total[k] += ((const floats *)(weights + HIDDEN * rows[present[at]] + unit))[k];
        }
        EACH(8) ((floats *)(sums + unit))[k] = total[k];
    }
}

TARGET static void OWN(add_to_rows)(float *gradient, const short *rows, const float *errors) {
    int present[FLAGS], count = OWN(list_present)(rows, present);
    for (int at = 0; at < count; at++) {
        floats *row = (floats *)(gradient + HIDDEN * rows[present[at]]);
        EACH(HIDDEN / WIDTH) row[k] += ((const floats *)errors)[k];
    }
}

static const Arithmetic OWN(arithmetic) = {OWN(update_sums), OWN(upper_layers), OWN(add_rows), OWN(add_to_rows)};

#undef floats
#undef ints
#undef words
#undef WIDTH
#undef OWN
#undef TARGET
