// FOR-EACH: PRODUCT in hhh hhf bbf fff ddd ssi sui usi uui uuu
//
// Products of cooperative matrices, from mma instructions. One of those adds to one or two blocks
// of C that lie above each other, and goes through a depth of one or two blocks.
#include "matrix.h"
#include "matrix_products.h"
#include "ptx.h"

#define SM __clj_sm_version()

#if FACTOR_BYTES == 1
#define TYPES ".s32." PTX_TYPE(A) "." PTX_TYPE(B) ".s32"
#define ONE_DEEP "k16"
#define TWO_DEEP "k32"
#elif FACTOR_BYTES == 2
#define TYPES "." PTX_TYPE(C) "." PTX_TYPE(A) "." PTX_TYPE(B) "." PTX_TYPE(C)
#define ONE_DEEP "k8"
#define TWO_DEEP "k16"
#else
#define TYPES_float ".f32.tf32.tf32.f32"
#define TYPES_double ".f64.f64.f64.f64"
#define TYPES JOIN(TYPES_, A)
#define ONE_DEEP "k4"
#define TWO_DEEP "k8"
#endif

// Integers and doubles began with instructions for a single block of C.
#define HAS_SINGLE (FACTOR_BYTES == 1 || FACTOR_BYTES == 8)
#define HAS_ALL_SHAPES (SM >= (FACTOR_BYTES == 8 ? 90 : 80))

// A lane's two elements of a block of C take one register if they are halves.
#if IS(PRODUCT, hhh)
#define SUM uint
#define SUMS 1
#define BLOCK_OF(name) "%[" #name "0]"
#define BIND(name) [name##0] "+r"(name[0])
#else
#define SUM C
#define SUMS 2
#define BLOCK_OF(name) "%[" #name "0], %[" #name "1]"
#define BIND(name) [name##0] "+" PTX_REGISTER(C)(name[0]), [name##1] "+" PTX_REGISTER(C)(name[1])
#endif

#define IN(name) [name] PTX_REGISTER(RUN)(name)
#define BOTH BLOCK_OF(upper) ", " BLOCK_OF(lower)
#define MMA(shape, c, a, b) \
  "mma.sync.aligned." shape ".row.col" TYPES " {" c "}, {" a "}, {" b "}, {" c "};"

// The tensor cores would drop the low bits of a float.
static RUN rounded(RUN factor) {
#if IS(PRODUCT, fff)
  __asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(factor) : "f"(as_float(factor)));
#endif
  return factor;
}

#if HAS_SINGLE
static void add_to_single(private SUM *sums, RUN a, RUN b) {
  __asm volatile(MMA("m8n8" ONE_DEEP, BLOCK_OF(sums), "%[a]", "%[b]") : BIND(sums) : IN(a), IN(b));
}
#endif

static void add_one_deep(private SUM *upper, private SUM *lower, bool has_lower, RUN a0, RUN a1,
                         RUN b) {
#if HAS_SINGLE
  if (!HAS_ALL_SHAPES || !has_lower) {
    add_to_single(upper, a0, b);
    if (has_lower) {
      add_to_single(lower, a1, b);
    }
    return;
  }
#endif
  __asm volatile(MMA("m16n8" ONE_DEEP, BOTH, "%[a0], %[a1]", "%[b]")
                 : BIND(upper), BIND(lower)
                 : IN(a0), IN(a1), IN(b));
}

static void add_two_deep(private SUM *upper, private SUM *lower, bool has_lower, RUN a0, RUN a1,
                         RUN a2, RUN a3, RUN b0, RUN b1) {
  if (HAS_ALL_SHAPES && (has_lower || !HAS_SINGLE)) {
    __asm volatile(MMA("m16n8" TWO_DEEP, BOTH, "%[a0], %[a1], %[a2], %[a3]", "%[b0], %[b1]")
                   : BIND(upper), BIND(lower)
                   : IN(a0), IN(a1), IN(a2), IN(a3), IN(b0), IN(b1));
  } else {
    add_one_deep(upper, lower, has_lower, a0, a1, b0);
    add_one_deep(upper, lower, has_lower, a2, a3, b1);
  }
}

// Only the last addition saturates, so the products are then summed apart from C.
static SUM total(SUM before, SUM sum, bool saturates) {
#if FACTOR_BYTES == 1
  return saturates ? add_sat(before, sum) : sum;
#else
  return sum;
#endif
}

// Adds to a block of C, and to that which is `below` sums further on if it `has_lower`.
static void add_to_pair(const private RUN *a, const private RUN *b, private SUM *c, uint depth,
                        uint below, bool has_lower, bool saturates) {
  SUM upper[SUMS], lower[SUMS];
  for (uint i = 0; i < SUMS; i++) {
    upper[i] = saturates ? 0 : c[i];
    lower[i] = saturates || !has_lower ? 0 : c[below + i];
  }
#pragma unroll
  for (uint i = 0; i < depth; i += 2) {
    RUN a0 = rounded(a[i]);
    RUN a1 = has_lower ? rounded(a[depth + i]) : 0;
    if (depth == 1) {
      add_one_deep(upper, lower, has_lower, a0, a1, rounded(b[i]));
    } else {
      RUN a3 = has_lower ? rounded(a[depth + i + 1]) : 0;
      add_two_deep(upper, lower, has_lower, a0, a1, rounded(a[i + 1]), a3, rounded(b[i]),
                   rounded(b[i + 1]));
    }
  }
  for (uint i = 0; i < SUMS; i++) {
    c[i] = total(c[i], upper[i], saturates);
    if (has_lower) {
      c[below + i] = total(c[below + i], lower[i], saturates);
    }
  }
}

ALWAYS_INLINE MULTIPLY_ADD(RUN, SUM) {
  uint depth = k / BLOCK_DEPTH;
  uint band_sums = n / BLOCK_LINES * SUMS;
#pragma unroll
  for (uint row = 0; row < m / BLOCK_LINES; row += 2) {
#pragma unroll
    for (uint column = 0; column < n / BLOCK_LINES; column++) {
      add_to_pair(a + row * depth, b + column * depth, c + row * band_sums + column * SUMS, depth,
                  band_sums, m > BLOCK_LINES, saturates);
    }
  }
}
