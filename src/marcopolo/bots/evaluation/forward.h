/* The network's arithmetic, compiled for each width of vector that the processor may have.
   A vector wider than the registers is ten times slower, so one type cannot serve them all. */

#include <string.h>

enum { SLOTS = 156, HIDDEN = 128, SECOND = 32 };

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

#define WIDTH NARROWEST
#define OWN(name) name##_narrowest
#define TARGET
#include "forward_vectors.h"

#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define HAS_WIDER

#define WIDTH 8
#define OWN(name) name##_avx2
#define TARGET __attribute__((target("avx2")))
#include "forward_vectors.h"

#define WIDTH 16
#define OWN(name) name##_avx512
#define TARGET __attribute__((target("avx512f")))
#include "forward_vectors.h"
#endif

/* The widest that this processor has, of at most `width` numbers. */
static const Arithmetic *arithmetic_within(int width) {
#ifdef HAS_WIDER
    if (width >= 16 && __builtin_cpu_supports("avx512f")) return &arithmetic_avx512;
    if (width >= 8 && __builtin_cpu_supports("avx2")) return &arithmetic_avx2;
#endif
    return &arithmetic_narrowest;
}
