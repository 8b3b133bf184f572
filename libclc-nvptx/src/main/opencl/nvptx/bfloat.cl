// FOR-EACH: T in bfloat16
// FOR-EACH: N in 1 2
//
// From sm_80 on, the GPU has instructions for one bfloat16 and for a pair. Wider vectors are made of
// pairs. Its fma serves for sums and products too, whose own instructions need sm_90.
#include "bfloat.h"

#undef FORMAT
#undef REGISTER
#undef PLAIN
#if N == 1
#define FORMAT "bf16"
#define REGISTER "h"
#define PLAIN(function, x, y, ...) function(x, y __VA_OPT__(, __VA_ARGS__))
#else
#define FORMAT "bf16x2"
#define REGISTER "r"
#define PLAIN(function, x, y, ...)                                 \
  (bfloat162)(function(x.lo, y.lo __VA_OPT__(, __VA_ARGS__.lo)), \
              function(x.hi, y.hi __VA_OPT__(, __VA_ARGS__.hi)))
#endif

#define HAS_INSTRUCTIONS (__clj_sm_version() >= 80)

OVERLOADED bool is_constant(float) __asm("llvm.is.constant.f32");

// A constant takes the form that LLVM can fold.
TN __clj_narrow(WITH_N(float) x) {
  TN result;
#if N == 1
  if (!HAS_INSTRUCTIONS || is_constant(x)) return round_rte(x);
  __asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(result) : "f"(x));
#else
  if (!HAS_INSTRUCTIONS || is_constant(x.lo + x.hi)) return (TN)(round_rte(x.lo), round_rte(x.hi));
  __asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(result) : "f"(x.hi), "f"(x.lo));
#endif
  return result;
}

static OVERLOADED TN fused(TN x, TN y, TN z) {
  TN result;
  __asm("fma.rn." FORMAT " %0, %1, %2, %3;"
        : "=" REGISTER(result)
        : REGISTER(x), REGISTER(y), REGISTER(z));
  return result;
}

TN __clj_add(TN x, TN y) {
  return HAS_INSTRUCTIONS ? fused(x, round_rte(1), y) : PLAIN(plain_add, x, y);
}

TN __clj_subtract(TN x, TN y) {
  return HAS_INSTRUCTIONS ? fused(y, round_rte(-1), x) : PLAIN(plain_subtract, x, y);
}

TN __clj_multiply(TN x, TN y) {
  return HAS_INSTRUCTIONS ? fused(x, y, round_rte(-0.0f)) : PLAIN(plain_multiply, x, y);
}

TN fma(TN x, TN y, TN z) { return HAS_INSTRUCTIONS ? fused(x, y, z) : PLAIN(plain_fma, x, y, z); }

TN mad(TN x, TN y, TN z) { return HAS_INSTRUCTIONS ? fused(x, y, z) : PLAIN(plain_mad, x, y, z); }

#define EXTREME(name)                                                                        \
  TN f##name(TN x, TN y) {                                                                   \
    if (!HAS_INSTRUCTIONS) return PLAIN(plain_f##name, x, y);                                \
    TN result;                                                                               \
    __asm(#name "." FORMAT " %0, %1, %2;" : "=" REGISTER(result) : REGISTER(x), REGISTER(y)); \
    return result;                                                                           \
  }                                                                                          \
  TN name(TN x, TN y) { return f##name(x, y); }

EXTREME(min)
EXTREME(max)
