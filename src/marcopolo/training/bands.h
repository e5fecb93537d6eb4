/* The learner's arithmetic, for a band of the first layer's units. */

#include <stddef.h>

enum { SLOTS = 208, UNITS = 32, ABOVE = 56 };

typedef struct {
    void (*climb)(const float *steps, float *rows, int count, const short *below, const float *sizes);
    void (*descend)(float *slopes, int count, const short *below, const float *sizes);
    void (*feed)(const float *rows, int count, const float *layer, const short *slots, float *hidden, float *above);
    void (*feed_back)(
        float *slopes, int count, const float *layer, const short *slots, const float *hidden, const float *errors,
        float *layer_slopes
    );
    void (*adam)(float *slopes, float *momentum, float *squares, size_t count, const float *settings);
    void (*take_off)(float *rows, int count, const float *shares, const float *row);
} Arithmetic;

/* A position's rows end at the first slot that names none. */
static inline int is_row(short row, int count) { return (unsigned)(row - 1) < (unsigned)(count - 1); }

/* The units that are on, which are few. Gives how many there are. */
static inline int list_on(const float *hidden, int *on) {
    int count = 0;
    for (int unit = 0; unit < UNITS; unit++) {
        on[count] = unit;
        count += hidden[unit] > 0;
    }
    return count;
}

#define KERNELS "marcopolo/training/bands_vectors.h"
#include "marcopolo/bots/evaluation/vectors.h"
