// What the sources for T in {float, double} share: the format's layout, exact scaling and rounding,
// and reciprocals and roots that leave out the range checks of the public ones.
//
// Error budgets are in ulp of the result, or relative in u = 2^-T_DIGITS. One u is between half an
// ulp and one ulp.
#pragma once

#include "math/approximations.h"

// These appear hundreds of times. Naming LLVM's operations spares every compilation the inlining.
T llvm_fma(T, T, T) __asm("llvm.fma." T_LLVM);
T llvm_fabs(T) __asm("llvm.fabs." T_LLVM);
float llvm_fabs_float(float) __asm("llvm.fabs.f32");
T llvm_copysign(T, T) __asm("llvm.copysign." T_LLVM);
#define fma llvm_fma
#define fabs llvm_fabs
#define copysign llvm_copysign

// Whether the optimiser has found the argument to be a constant.
bool is_constant(T) __asm("llvm.is.constant." T_LLVM);

#define likely(condition) __builtin_expect(condition, true)
#define unlikely(condition) __builtin_expect(condition, false)

#define PAIR JOIN(T, 2)
#define FRACTION_BITS (T_DIGITS - 1)

#if T_BITS == 32
#include "math/coefficients_float.h"

#define BIAS 127
#define SMALLEST_NORMAL FLT_MIN
#define RELAXED __clj_relaxed_math()
#define KEEPS_DENORMALS (!__clj_flush_denormals())

static uint high_word(T x) { return as_uint(x); }
static uint low_word(T x) { return as_uint(x); }
static T with_high_word(T x, uint word) { return as_float(word); }
#else
#include "math/coefficients_double.h"

#define BIAS 1023
#define SMALLEST_NORMAL DBL_MIN
#define RELAXED false
#define KEEPS_DENORMALS true

static uint high_word(T x) { return as_uint2(x).y; }
static uint low_word(T x) { return as_uint2(x).x; }
static T with_high_word(T x, uint word) { return as_double((uint2)(low_word(x), word)); }
#endif

// The position of the exponent in the high word, and its mask there.
#define EXPONENT_SHIFT (FRACTION_BITS % 32)
#define EXPONENT_MASK ((2u * BIAS + 1) << EXPONENT_SHIFT)

// 2^T_DIGITS, which makes any denormal normal.
#define DENORMAL_SCALE ((T)((T_UNSIGNED)1 << T_DIGITS))

#define INF ((T)INFINITY)
#define NOT_A_NUMBER ((T)NAN)
#define PI ((T)M_PI)
#define LN2 ((T)M_LN2)

// An unevaluated sum, for more than T's precision.
typedef struct {
  T high;
  T low;
} Extended;

// An integer in both representations.
typedef struct {
  T value;
  int integer;
} Rounded;

// Adding this rounds to an integer and leaves that in the low bits of the sum. The GPU's rounding
// and conversion instructions are eight times slower than an addition.
#define ROUNDER ((T)((T_UNSIGNED)3 << (FRACTION_BITS - 1)))

static Rounded from_rounder(T sum) {
  return (Rounded){sum - ROUNDER, as_int(low_word(sum) - low_word(ROUNDER))};
}

// The integer nearest to x y, which is below 2^(T_DIGITS - 2) in magnitude.
static Rounded round_product(T x, T y) { return from_rounder(fma(x, y, ROUNDER)); }

// x 2^n, where both that and x are normal, or n is 0.
static T add_to_exponent(T x, int n) {
  return with_high_word(x, high_word(x) + ((uint)n << EXPONENT_SHIFT));
}

static T power_of_two(int n) { return add_to_exponent(1, n); }

// A normal power of two that brings any finite x below 8, and to at least 1/2 if x is normal.
static T normaliser(T x) {
  uint unit = 1u << EXPONENT_SHIFT;
  return with_high_word(0, (~high_word(x) & (EXPONENT_MASK - 3 * unit)) | unit);
}

static T negate_if_odd(T x, int n) { return with_high_word(x, high_word(x) + ((uint)n << 31)); }

// -x if the sign bit of `sign` is set, and otherwise x.
static T multiply_by_sign(T x, T sign) {
  return with_high_word(x, high_word(x) ^ (high_word(sign) & 0x80000000u));
}

// |x| < limit, for a limit whose low word does not matter. High words order as floats do, and most
// GPUs compare floats far faster than doubles.
static bool is_below(T x, T limit) {
  return llvm_fabs_float(as_float(high_word(x))) < as_float(high_word(limit));
}

static bool is_positive_normal(T x) {
  return high_word(x) - high_word(SMALLEST_NORMAL) < EXPONENT_MASK - high_word(SMALLEST_NORMAL);
}

// Unlike fmin and fmax, these keep a NaN.
static T at_most(T x, T limit) { return x > limit ? limit : x; }
static T at_least(T x, T limit) { return x < limit ? limit : x; }

// `reciprocal` and `reciprocal_root` need a normal argument and result, and `square_root` a finite
// argument that is not denormal. `divide` takes anything.
#if T_BITS == 32
static T reciprocal(T x) { return __clj_approx_rcp(x); }
static T reciprocal_root(T x) { return __clj_approx_rsqrt(x); }
static T square_root(T x) { return __clj_approx_sqrt(x); }
static T divide(T x, T y) { return __clj_full_divide(x, y); }
#else
// One third-order step takes an estimate from 20 bits to 58.
static T reciprocal(T x) {
  T estimate = __clj_estimate_rcp(x);
  T error = fma(-x, estimate, 1);
  return fma(estimate, fma(error, error, error), estimate);
}

// value / sqrt(1 - error).
static T correct_root(T value, T error) {
  return fma(value * error, fma(error, 0.375, 0.5), value);
}

static T reciprocal_root(T x) {
  T estimate = __clj_estimate_rsqrt(x);
  return correct_root(estimate, fma(-x, estimate * estimate, 1));
}

static T square_root(T x) {
  T estimate = __clj_estimate_rsqrt(x + SMALLEST_NORMAL);
  T root = x * estimate;
  return correct_root(root, fma(-root, estimate, 1));
}

static T divide(T x, T y) { return x / y; }
#endif

// x + x v p, the form of every odd function here. With `v p` rounded first, -0 stays -0.
static T odd_series(T x, T v, T p) { return fma(x, fma(v, p, 0), x); }
