// The core of every function that ends in an exponential.
//
// 2^(y l) is 2^k 2^g, for the integer k nearest to y l. Two fmas give g = y l - k without rounding
// the product, which would cost up to 88 u in float and 709 u in double. Float takes 2^g from the
// hardware (2.5 u), and double from a polynomial (2.6 u).
#pragma once

#include "math/real.h"

#define LOG2_E ((Extended){LOG2_E_HIGH, LOG2_E_LOW})

static T product_minus(T y, Extended l, T k) { return fma(y, l.low, fma(y, l.high, -k)); }

// e^r - 1 for r = x - k log(2), with k nearest. Then e^x - 1 is 2^k (e^r - 1) + (2^k - 1).
static T reduced_expm1(T x, T k) {
  T r = fma(k, -LN2_LOW, fma(k, -LN2_HIGH, x));
  return fma(r, fma(r, expm1_tail(r), 0), r);
}

#if T_BITS == 32
// The factors 2^g and 2^k.
typedef struct {
  T fraction;
  T scale;
} Factors;

// 2^(y l + shift). Saturation confines k + shift to the exponents of normal numbers. Beyond them g
// takes the excess, so the product of the factors overflows or underflows with no test.
static Factors exp2_factors(T y, Extended l, int shift) {
  const T exponents = 2 * BIAS - 1;
  const T step = 1 / exponents;
  int lowest = 1 - BIAS - shift;
  T position = __clj_saturate(fma(y, (l.high + l.low) * step, -lowest * step));
  T biased = fma(position, exponents, ROUNDER + 1);
  T k = biased - (ROUNDER + 1 - lowest);
  T scale = as_float(as_uint(biased) << EXPONENT_SHIFT);
  return (Factors){__clj_approx_exp2(product_minus(y, l, k)), scale};
}

static T multiply_out(Factors power) {
// The multiplication is exact, so it may fuse with an addition of the caller's.
#pragma OPENCL FP_CONTRACT ON
  return power.fraction * power.scale;
}

static T exp2_product(T y, Extended l, int shift) { return multiply_out(exp2_factors(y, l, shift)); }
#else
// 2^(g + k + shift), for |g| <= 1/2. If k is huge or NaN, only its value counts.
static T exp2_parts(T g, Rounded k, int shift) {
  const int margin = 70;  // covers every shift
  T fraction = fma(g, exp2_tail(g), 1);
  int n = as_int((uint)k.integer + shift);
  if (likely(is_below(k.value, BIAS - margin))) return add_to_exponent(fraction, n);
  if (!is_below(k.value, 1.5 * BIAS)) return k.value < 0 ? 0 : k.value + INF;
  return add_to_exponent(fraction, n >> 1) * power_of_two(n - (n >> 1));
}

// 2^(y l + shift).
static T exp2_product(T y, Extended l, int shift) {
  Rounded k = round_product(y, l.high + l.low);
  return exp2_parts(product_minus(y, l, k.value), k, shift);
}
#endif
