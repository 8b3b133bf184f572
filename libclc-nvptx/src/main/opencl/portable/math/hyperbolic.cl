// FOR-EACH: T in float double
//
// sinh, cosh, asinh and acosh within 4 ulp, tanh and atanh within 5.
//
// The first come from one exponential and its reciprocal, with an odd polynomial near zero where
// those would cancel. The inverses are log1p of an expression that does not cancel.
#include "math/exponential.h"
#include "math/logarithm.h"

// Beyond this, 1 is lost in a sum with x, and the square of x is still finite.
#define LARGE (DENORMAL_SCALE * 4)

// 1/x, or something negligible for a large x. Float's reciprocal needs no help with infinity.
static T fading_reciprocal(T x) { return reciprocal(T_BITS == 32 ? x : at_most(x, LARGE)); }

// e^|x| / 2. Halving inside the exponential keeps it from overflowing early.
static T halved_exp(T x) { return exp2_product(fabs(x), LOG2_E, -1); }

// The same within 1 ulp, from a polynomial.
static T accurate_halved_exp(T x) {
  T a = at_most(fabs(x), (BIAS + 2.25f) * LN2);
  Rounded k = round_product(a, LOG2_E_HIGH);
  T scale = power_of_two(k.integer - 2);
  return 2 * fma(scale, reduced_expm1(a, k.value), scale);
}

// (e^|x| + sign e^-|x|) / 2, given e^|x| / 2.
static T mean_of_exponentials(T growing, T sign) {
  return fma(fading_reciprocal(growing), 0.25f * sign, growing);
}

T cosh(T x) { return mean_of_exponentials(halved_exp(x), 1); }

// The difference may fall below a power of two, which doubles the exponential's error in ulps.
T sinh(T x) {
  T v = x * x;
  if (fabs(x) < 1) return odd_series(x, v, sinh_tail(v));
  T growing = T_BITS == 64 || ERRORS_ARE_MEASURED ? halved_exp(x) : accurate_halved_exp(x);
  return copysign(mean_of_exponentials(growing, -1), x);
}

T tanh(T x) {
  T v = x * x;
  if (fabs(x) < 0.55f) return odd_series(x, v, tanh_tail(v));
#if T_BITS == 32
  // The exponent's rounding error grows with x, but its effect fades faster.
  T growing = __clj_approx_exp2(fabs(x) * (2 * LOG2_E_HIGH));
#else
  T growing = exp2_product(fabs(x), (Extended){2 * LOG2_E_HIGH, 2 * LOG2_E_LOW}, 0);
#endif
  return copysign(fma(fading_reciprocal(growing + 1), -2, 1), x);
}

// log1p(offset), or log(2 a) for a large a, where the offset has overflowed.
static T log_of_sum(T a, T offset) {
  bool large = a > LARGE;
  return scaled_log1p(large ? a : offset, large ? 1 : 0);
}

T asinh(T x) {
  T a = fabs(x);
  T offset = fma(a, a * reciprocal(1 + square_root(fma(a, a, 1))), a);
  return copysign(log_of_sum(a, offset), x);
}

T acosh(T x) {
  T t = x - 1;
  return x < 1 ? NOT_A_NUMBER : log_of_sum(x, t + square_root(fma(t, t, 2 * t)));
}

T atanh(T x) {
  T a = fabs(x);
  T offset = a < 1 ? (2 * a) * reciprocal(1 - a) : a == 1 ? INF : NOT_A_NUMBER;
  return copysign(0.5f * scaled_log1p(offset, NO_DOUBLINGS), x);
}
