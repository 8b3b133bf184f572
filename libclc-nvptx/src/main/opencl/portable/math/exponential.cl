// FOR-EACH: T in float double
//
// exp, exp2, exp10 and expm1, each within 3 ulp. math/exponential.h has the method of the first
// three. Relaxed forms round the exponent, which the specification allows 2 |x| ulp for.
// Whole powers of ten are exact.
#include "math/exponential.h"
#include "math/whole_power.h"

#define LOG2_10 ((Extended){LOG2_10_HIGH, LOG2_10_LOW})

T exp(T x) {
#if T_BITS == 32
  if (RELAXED) return native_exp(x);
#endif
  return exp2_product(x, LOG2_E, 0);
}

#if T_BITS == 32
// Whether x is a whole number from 1 to 8, which makes x + 7 one with the exponent of 8.
static bool is_from_one_to_eight(T x) {
  const uint fraction = (1u << 20) - 1;
  const uint units = 7u << 20;
  return ((as_uint(x) & fraction) | ((as_uint(x + 7) & ~units) ^ as_uint(8.0f))) == 0;
}

// Removes the hardware's error from the fraction of a whole power of ten, which has at most 19 bits.
static T mend_decade(T fraction, T x) {
  // Where it was measured, ex2 misses only 10^3 and 10^5: with a fraction below 1, by 1 ulp too
  // little. Half an ulp rounds those to even in one instruction, and leaves the exact ones alone.
  if (IS_MEASURED_GPU) return fraction + 0x1p-25f;
  return is_from_one_to_eight(x) ? (fraction + 8) - 8 : fraction;
}

T exp10(T x) {
  if (RELAXED) return native_exp10(x);
  Factors power = exp2_factors(x, LOG2_10, 0);
  return multiply_out((Factors){mend_decade(power.fraction, x), power.scale});
}
#else
T exp10(T x) {
  if (unlikely(low_word(x) == 0) && is_count(x, HIGHEST_LONG)) return long_power(10, x);
  return exp2_product(x, LOG2_10, 0);
}
#endif

T exp2(T x) {
#if T_BITS == 32
  return __clj_full_exp2(x);
#else
  Rounded k = from_rounder(x + ROUNDER);
  return exp2_parts(x - k.value, k, 0);
#endif
}

// The result is formed at half size, since 2^k overflows before it does. The worst case is k = 1,
// which doubles the error of e^r - 1.
T expm1(T x) {
  x = at_least(at_most(x, (BIAS + 1.25f) * LN2), -(T_DIGITS + 2) * LN2);
  Rounded k = round_product(x, LOG2_E_HIGH);
  T reduced = reduced_expm1(x, k.value);
  T half_scale = power_of_two(k.integer - 1);
  return k.value == 0 ? reduced : 2 * fma(half_scale, reduced, half_scale - 0.5f);
}
