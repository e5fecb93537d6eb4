/* The network's arithmetic in vectors of WIDTH numbers. `vectors.h` includes it once for each width.
   Loops keep eight vectors of sums at a time, which fit the registers. Each sum is made in the same order
   at every width, so that the bots play alike on every processor. */

#define shorts OWN(shorts)
typedef unsigned short shorts VECTOR;

/* Bring the first layer's sums from the rows in `old` to those in `rows`. Whole numbers keep that exact,
   even where a sum wraps round on the way. */
TARGET static void OWN(update_sums)(const short *weights, short *old, const short *rows, short *sums) {
    unsigned char differs[FLAGS] = {0};
    int changed[FLAGS];
    for (int slot = 0; slot < SLOTS; slot++) differs[slot] = old[slot] != rows[slot];
    int count = list_flagged(differs, FLAGS, changed);
    for (int unit = 0; unit < HIDDEN; unit += 8 * SHORTS) {
        shorts total[8];
        EACH(8) total[k] = ((shorts *)(sums + unit))[k];
        for (int at = 0; at < count; at++) {
            const shorts *gone = (const shorts *)(weights + HIDDEN * old[changed[at]] + unit);
            const shorts *come = (const shorts *)(weights + HIDDEN * rows[changed[at]] + unit);
            EACH(8) total[k] += come[k] - gone[k];
        }
        EACH(8) ((shorts *)(sums + unit))[k] = total[k];
    }
    memcpy(old, rows, SLOTS * sizeof(short));
}

/* `second` has a row for each of its units, where 1 stands for `unit`. `last` has a row for each output. */
TARGET VECTORISED static void OWN(upper_layers)(
    const short *sums, const short *second, const float *unit, const float *bias, const float *last,
    float *outputs
) {
    short hidden[HIDDEN];
    int whole[SECOND];
    float units[SECOND];
    for (int at = 0; at < HIDDEN; at++) hidden[at] = sums[at] > 0 ? sums[at] : 0;
    for (int first = 0; first < SECOND; first += 4) {
        const short *row = second + HIDDEN * first;
        int a = 0, b = 0, c = 0, d = 0;
        for (int at = 0; at < HIDDEN; at++) {
            a += hidden[at] * row[at];
            b += hidden[at] * row[at + HIDDEN];
            c += hidden[at] * row[at + 2 * HIDDEN];
            d += hidden[at] * row[at + 3 * HIDDEN];
        }
        whole[first] = a, whole[first + 1] = b, whole[first + 2] = c, whole[first + 3] = d;
    }
    for (int at = 0; at < SECOND; at++) {
        float sum = (float)whole[at] * unit[at] + bias[at];
        units[at] = sum > 0 ? sum : 0;
    }
    for (int output = 0; output < 2; output++) {
        float eight[8] = {0};
        for (int at = 0; at < SECOND; at += 8) {
            for (int k = 0; k < 8; k++) eight[k] += units[at + k] * last[SECOND * output + at + k];
        }
        outputs[output] = ((eight[0] + eight[4]) + (eight[1] + eight[5])) + ((eight[2] + eight[6]) + (eight[3] + eight[7]));
    }
}

static const Arithmetic OWN(arithmetic) = {OWN(update_sums), OWN(upper_layers)};

#undef shorts
