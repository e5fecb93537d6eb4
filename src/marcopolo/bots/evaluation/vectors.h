/* Compiles the file that KERNELS names once for each width of vector that the processor may have.
   A vector wider than the registers is ten times slower, so one type cannot serve them all.
   That file gives an `OWN(arithmetic)`, of the type `Arithmetic`. */

#include <math.h>
#include <string.h>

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
#include KERNELS
#undef ROOTS
#undef WIDTH
#undef OWN
#undef TARGET

/* On Windows, GCC misaligns wide vectors on the stack. Clang, which Zig is, does not. */
#if defined(__GNUC__) && defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32))
#define HAS_WIDER

#define WIDTH 8
#define OWN(name) name##_avx2
#define TARGET __attribute__((target("avx2")))
#define ROOTS(each) __asm__("vsqrtps %0, %0" : "+x"(each))
#include KERNELS
#undef ROOTS
#undef WIDTH
#undef OWN
#undef TARGET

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
