/* The network's arithmetic in vector instructions, chosen at run time where the loader can. */

#include <string.h>

enum { SLOTS = 156, HIDDEN = 128, SECOND = 32 };

#if defined(__GNUC__)
enum { LANE = 16 };
typedef float lane __attribute__((vector_size(64), aligned(4), may_alias));
typedef int int_lane __attribute__((vector_size(64), aligned(4), may_alias));
#define UNROLLED _Pragma("GCC unroll 8")
#else
enum { LANE = 1 };
typedef float lane;
typedef int int_lane;
#define UNROLLED
#endif

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_ADDRESS__)
#define FOR_EACH_CPU __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define FOR_EACH_CPU
#endif

#define EACH_LANE(size) UNROLLED for (int k = 0; k < (size) / LANE; k++)

/* Bring the first layer's sums from the rows in `old` to those in `rows`. Whole numbers keep that exact.
   To halve what the cache must hold, each packs two weights: low + 65536 * high, of units 64 apart. */
FOR_EACH_CPU static void update_sums(const int *weights, short *old, const short *rows, int *sums) {
    int changed[SLOTS + 1], count = 0;
    int_lane total[HIDDEN / LANE];
    for (int slot = 0; slot < SLOTS; slot++) {
        changed[count] = slot;
        count += old[slot] != rows[slot];
    }
    EACH_LANE(HIDDEN) total[k] = ((int_lane *)sums)[k];
    for (int at = 0; at < count; at++) {
        const int_lane *gone = (const int_lane *)(weights + HIDDEN / 2 * old[changed[at]]);
        const int_lane *come = (const int_lane *)(weights + HIDDEN / 2 * rows[changed[at]]);
        EACH_LANE(HIDDEN / 2) {
            int_lane pairs = come[k] - gone[k] + 0x8000;
            total[k] += (pairs & 0xFFFF) - 0x8000;
            total[k + HIDDEN / 2 / LANE] += pairs >> 16;
        }
    }
    EACH_LANE(HIDDEN) ((int_lane *)sums)[k] = total[k];
    memcpy(old, rows, SLOTS * sizeof(short));
}

/* `last` has a row for each output. */
FOR_EACH_CPU static void upper_layers(
    const int *sums, const float *second, const float *bias, const float *last, float *outputs
) {
    float active[HIDDEN], units[SECOND];
    lane parts[4][SECOND / LANE] = {0}; /* four, so that no sum waits for the one before it */
    for (int unit = 0; unit < HIDDEN; unit++) active[unit] = (float)(sums[unit] > 0 ? sums[unit] : 0);
    for (int unit = 0; unit < HIDDEN; unit += 4) {
        UNROLLED for (int part = 0; part < 4; part++) {
            const lane *row = (const lane *)(second + SECOND * (unit + part));
            EACH_LANE(SECOND) parts[part][k] += row[k] * active[unit + part];
        }
    }
    EACH_LANE(SECOND) {
        ((lane *)units)[k] = (parts[0][k] + parts[1][k]) + (parts[2][k] + parts[3][k]) + ((const lane *)bias)[k];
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

FOR_EACH_CPU static void add_rows(const float *weights, const short *rows, float *sums) {
    lane total[HIDDEN / LANE] = {0};
    for (int slot = 0; slot < SLOTS; slot++) {
        EACH_LANE(HIDDEN) total[k] += ((const lane *)(weights + HIDDEN * rows[slot]))[k];
    }
    EACH_LANE(HIDDEN) ((lane *)sums)[k] = total[k];
}

FOR_EACH_CPU static void add_to_rows(float *gradient, const short *rows, const float *errors) {
    for (int slot = 0; slot < SLOTS; slot++) {
        if (rows[slot]) EACH_LANE(HIDDEN) ((lane *)(gradient + HIDDEN * rows[slot]))[k] += ((const lane *)errors)[k];
    }
}
