// The core of every function that starts with a logarithm: x = 2^e m, with m in about
// [sqrt(1/2), sqrt(2)], and the logarithm of m at three precisions.
#pragma once

#include "math/real.h"

typedef struct {
  T exponent;
  T mantissa;
} Split;

// The exponent e of a positive normal x.
static Rounded nearest_exponent(T x) {
#if T_BITS == 32
  // For any other x, the hardware leaves the right logarithm in the value: -inf, +inf or NaN.
  return from_rounder(__clj_approx_log2(x) + ROUNDER);
#else
  int e = as_int(high_word(x) - high_word(M_SQRT1_2)) >> EXPONENT_SHIFT;
  return (Rounded){e, e};
#endif
}

static Split split_normal(T x) {
  Rounded e = nearest_exponent(x);
  return (Split){e.value, add_to_exponent(x, -e.integer)};
}

// The logarithm of zero, infinity, NaN or a negative number.
static T special_log(T x) { return x == 0 ? -INF : x < 0 ? NOT_A_NUMBER : x; }

// Splits any x. If its logarithm is not finite, the exponent is that logarithm.
static Split split(T x) {
#if T_BITS == 32
  bool tiny = KEEPS_DENORMALS && x < SMALLEST_NORMAL;
  Split parts = split_normal(tiny ? x * DENORMAL_SCALE : x);
  return (Split){tiny ? parts.exponent - T_DIGITS : parts.exponent, parts.mantissa};
#else
  if (likely(is_positive_normal(x))) return split_normal(x);
  Split parts = split_normal(x * DENORMAL_SCALE);
  return (Split){x > 0 && x < INF ? parts.exponent - T_DIGITS : special_log(x), parts.mantissa};
#endif
}

// log(1 + f), within 1.3 ulp. Double uses the series in s = f / (2 + f), arranged as
// f - s (f - ...) so that the error of s touches at most a fifth of the result.
static T log_near_one(T f) {
#if T_BITS == 32
  return fma(f * log_tail(f), f, f);
#else
  T s = f * reciprocal(2 + f);
  T v = s * s;
  return fma(-s, fma(-v, log_tail(v), f), f);
#endif
}

// log(x), also in relaxed mode.
static T natural_log(T x) {
  Split parts = split(x);
  return fma(parts.exponent, LN2, log_near_one(parts.mantissa - 1));
}

// log2(x) with a small absolute error: 4 u in float and 1 u in double. It is exact for
// powers of two.
static Extended coarse_log2(Split x) {
#if T_BITS == 32
  bool may_miss_zero = !ERRORS_ARE_MEASURED && x.mantissa == 1;
  return (Extended){x.exponent, may_miss_zero ? 0 : __clj_approx_log2(x.mantissa)};
#else
  return (Extended){x.exponent, log_near_one(x.mantissa - 1) * LOG2_E_HIGH};
#endif
}

// sum + x y, where |sum| is zero or larger than the product.
static Extended add_product(Extended sum, T x, T y) {
  T high = fma(x, y, sum.high);
  return (Extended){high, sum.low + fma(x, y, sum.high - high)};
}

// log2(x) within 1/30 u in float and 1/100 u in double, from the series in s = (m - 1) / (m + 1).
// The first term is carried exactly, as is the second in double, and `s_low` is the error of s.
static Extended extended_log2(Split x) {
  const T slope = 2 * LOG2_E_HIGH;
  T f = x.mantissa - 1;
  T inverse = reciprocal(x.mantissa + 1);
  T s = f * inverse;
  T s_low = fma(-s, f, fma(-2, s, f)) * inverse;
  T v = s * s;
  T tail = extended_log2_tail(v);
  Extended sum = add_product((Extended){x.exponent, -(T)0}, s, slope);
  sum.low = fma(s_low, fma(v, slope, slope), sum.low);
#if T_BITS == 32
  return (Extended){sum.high, fma(s, tail, sum.low)};
#else
  T cube = s * v;
  T cube_low = fma(s, fma(s, s, -v), fma(s, v, -cube));
  sum.low = fma(cube_low, tail, fma(s, 2 * LOG2_E_LOW, sum.low));
  return add_product(sum, cube, tail);
#endif
}

// log(2^doublings (1 + x)). The offset of 1 + x from its nearest power of two is taken from x
// itself, so the rounding of 1 + x does not matter.
static T scaled_log1p(T x, T doublings) {
  T sum = 1 + x;
#if T_BITS == 64
  if (unlikely(!is_positive_normal(sum))) return special_log(sum);
#endif
  Rounded e = nearest_exponent(sum);
  T f = add_to_exponent(x, -e.integer) - fma(power_of_two(2 - e.integer), -0.25f, 1);
  return fma(e.value + doublings, LN2, log_near_one(f));
}

// Adding -0 changes nothing, so the addition folds away.
#define NO_DOUBLINGS (-(T)0)
