/* The network's arithmetic in a search. */

#include <string.h>

enum { SLOTS = 208, HIDDEN = 256, SECOND = 32, FLAGS = 256 };

typedef struct {
    void (*update_sums)(const short *weights, short *old, const short *rows, short *sums);
    void (*upper_layers)(
        const short *sums, const short *second, const float *unit, const float *bias, const float *last,
        float *outputs
    );
} Arithmetic;

/* The places of the ones among `size` flags of 0 or 1, a multiple of 64. Gives how many there are. */
static inline int list_flagged(const unsigned char *flags, int size, int *places) {
    int count = 0;
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    for (int start = 0; start < size; start += 64) {
        unsigned long long bits = 0, eight;
        for (int k = 0; k < 8; k++) {
            memcpy(&eight, flags + start + 8 * k, 8);
            bits |= eight * 0x0102040810204080 >> 56 << 8 * k; /* each byte's low bit, side by side */
        }
        for (; bits; bits &= bits - 1) places[count++] = start + __builtin_ctzll(bits);
    }
#else
    for (int place = 0; place < size; place++) {
        places[count] = place;
        count += flags[place];
    }
#endif
    return count;
}

#define KERNELS "marcopolo/bots/evaluation/forward_vectors.h"
#include "vectors.h"
