/* The network's arithmetic, compiled for each width of vector that the processor may have.
   A vector wider than the registers is ten times slower, so one type cannot serve them all. */

#include <string.h>

enum { SLOTS = 208, HIDDEN = 128, SECOND = 32, FLAGS = 256 };

typedef struct {
    void (*update_sums)(const int *weights, short *old, const short *rows, int *sums);
    void (*upper_layers)(const int *sums, const float *second, const float *bias, const float *last, float *outputs);
    void (*add_rows)(const float *weights, const short *rows, float *sums);
    void (*add_to_rows)(float *gradient, const short *rows, const float *errors);
} Arithmetic;

#if defined(__GNUC__)
#define NARROWEST 4
#define VECTOR __attribute__((vector_size(4 * WIDTH), aligned(4), may_alias))
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define NARROWEST 1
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

#define WIDTH NARROWEST
#define OWN(name) name##_narrowest
#define TARGET
#include "forward_vectors.h"

/* On Windows, GCC misaligns wide vectors on the stack. Clang, which Zig is, does not. */
#if defined(__GNUC__) && defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32))
#define HAS_WIDER

#define WIDTH 8
#define OWN(name) name##_avx2
#define TARGET __attribute__((target("avx2")))
#include "forward_vectors.h"

#define WIDTH 16
#define OWN(name) name##_avx512
#define TARGET __attribute__((target("avx512f")))
#include "forward_vectors.h"

/* Asked of the processor itself, since Zig lacks the library behind __builtin_cpu_supports. */
static int widest_vector(void) {
    unsigned a, b, c, d, saved;
    __asm__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(1), "c"(0));
    if (!(c >> 27 & 1) || !(c >> 28 & 1)) return NARROWEST; /* OSXSAVE and AVX */
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0)); /* the registers that the system keeps */
    __asm__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(7), "c"(0));
    if (b >> 16 & 1 && (saved & 0xE6) == 0xE6) return 16; /* AVX512F */
    return b >> 5 & 1 && (saved & 6) == 6 ? 8 : NARROWEST; /* AVX2 */
}
#endif

/* The widest that this processor has, of at most `width` numbers. */
static const Arithmetic *arithmetic_within(int width) {
#ifdef HAS_WIDER
    if (width >= 16 && widest_vector() >= 16) return &arithmetic_avx512;
    if (width >= 8 && widest_vector() >= 8) return &arithmetic_avx2;
#endif
    return &arithmetic_narrowest;
}
