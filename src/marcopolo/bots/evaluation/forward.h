/* The network's arithmetic, compiled for each width of vector that the processor may have.
   A vector wider than the registers is ten times slower, so one type cannot serve them all. */

#include <math.h>
#include <string.h>

enum { SLOTS = 208, HIDDEN = 256, SECOND = 32, FLAGS = 256 };

typedef struct {
    void (*update_sums)(const short *weights, short *old, const short *rows, short *sums);
    void (*upper_layers)(
        const short *sums, const short *second, const float *unit, const float *bias, const float *last,
        float *outputs
    );
    void (*add_rows)(const float *weights, const short *rows, float *sums);
    void (*add_to_rows)(float *gradient, const short *rows, const float *errors);
    void (*adam)(float *slopes, float *momentum, float *squares, size_t count, const float *settings);
} Arithmetic;

#if defined(__GNUC__)
#define NARROWEST 4
#define SHORTS (2 * WIDTH)
#define VECTOR __attribute__((vector_size(4 * WIDTH), aligned(2), may_alias))
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define NARROWEST 1
#define SHORTS 1
#define VECTOR
#define UNROLLED
#endif

#define EACH(count) UNROLLED for (int k = 0; k < (count); k++)

/* The places of the ones among `size` flags of 0 or 1, a multiple of 64. Gives how many there are. */
static inline int list_flagged(const unsigned char *flags, int size, int *places) {
    int count = 0;
#if defined(__GNUC__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    for (int start = 0; start < size; start += 64) {
        unsigned long long bits = 0, eight;
        EACH(8) {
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

/* Some loops are left for the compiler to turn into vectors, which GCC only does when asked. */
#if defined(__GNUC__) && !defined(__clang__)
#define VECTORISED __attribute__((optimize("tree-vectorize", "fp-contract=off", "wrapv")))
#else
#define VECTORISED
#endif

#define WIDTH NARROWEST
#define OWN(name) name##_narrowest
#define TARGET
#define ROOTS(each) EACH(WIDTH) ((float *)&each)[k] = sqrtf(((float *)&each)[k])
#include "forward_vectors.h"

/* On Windows, GCC misaligns wide vectors on the stack. Clang, which Zig is, does not. */
#if defined(__GNUC__) && defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32))
#define HAS_WIDER

#define WIDTH 8
#define OWN(name) name##_avx2
#define TARGET __attribute__((target("avx2")))
#define ROOTS(each) __asm__("vsqrtps %0, %0" : "+x"(each))
#include "forward_vectors.h"

/* Asked of the processor itself, since Zig lacks the library behind __builtin_cpu_supports. */
static int widest_vector(void) {
    unsigned a, b, c, d, saved;
    __asm__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(1), "c"(0));
    if (!(c >> 27 & 1) || !(c >> 28 & 1)) return NARROWEST; /* OSXSAVE and AVX */
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0)); /* the registers that the system keeps */
    __asm__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(7), "c"(0));
    return b >> 5 & 1 && (saved & 6) == 6 ? 8 : NARROWEST; /* AVX2 */
}
#endif

/* The widest that this processor has, of at most `width` numbers. */
static const Arithmetic *arithmetic_within(int width) {
#ifdef HAS_WIDER
    if (width >= 8 && widest_vector() >= 8) return &arithmetic_avx2;
#endif
    return &arithmetic_narrowest;
}
