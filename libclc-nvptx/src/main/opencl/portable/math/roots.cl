// FOR-EACH: T in float double
//
// sqrt (3 ulp in float unless asked to round correctly, as double always does), rsqrt and cbrt
// (2 ulp), and hypot (4 ulp): the hardware's estimates, refined where they fall short.
#include "math/real.h"

T llvm_sqrt(T) __asm("llvm.sqrt." T_LLVM);

#if T_BITS == 32
T sqrt(T x) { return __clj_precise_divide_sqrt() ? llvm_sqrt(x) : __clj_full_sqrt(x); }

// The promised error is 2.15 ulp, so that needs a Newton step, which zero and infinity make NaN.
T rsqrt(T x) {
  T estimate = __clj_full_rsqrt(x);
  if (ERRORS_ARE_MEASURED) return estimate;
  T refined = fma(fma(-x * estimate, estimate, 1), 0.5f * estimate, estimate);
  return isnan(refined) ? estimate : refined;
}

// One Newton step from r, an estimate of |x|^(-2/3). It leaves a third of two rounding errors.
T cbrt(T x) {
  T r = __clj_approx_exp2(__clj_full_log2(fabs(x)) * (-2.0f / 3));
  T root = x * r;
  T error = fma(-root * r, root, 1);
  T refined = RELAXED ? root : fma(root * (1.0f / 3), error, root);
  // Zeros, infinities and NaN all make the estimate NaN.
  return isnan(root) ? x : refined;
}
#else
T sqrt(T x) { return llvm_sqrt(x); }

T rsqrt(T x) {
  if (likely(is_positive_normal(x))) return reciprocal_root(x);
  T scaled = x * 0x1p64;
  if (!is_positive_normal(scaled)) return __clj_estimate_rsqrt(scaled);
  return reciprocal_root(scaled) * 0x1p32;
}

// With |x| = 2^(3 n) m, a third-order step from r, float's estimate of m^(-2/3).
T cbrt(T x) {
  bool tiny = is_below(x, SMALLEST_NORMAL);
  T a = tiny ? fabs(x) * 0x1p54 : fabs(x);
  int n = (int)((high_word(a) >> EXPONENT_SHIFT) / 3) - BIAS / 3;
  T m = add_to_exponent(a, -3 * n);
  T r = __clj_approx_exp2(__clj_approx_log2((float)m) * (-2.0f / 3));
  T root = m * r;
  T error = fma(-root * r, root, 1);
  root = fma(root * error, fma(error, 2.0 / 9, 1.0 / 3), root);
  root = copysign(add_to_exponent(root, tiny ? n - 18 : n), x);
  return is_positive_normal(a) ? root : x;
}
#endif

// Scaling by a power of two keeps the squares in range.
T hypot(T x, T y) {
  T large = fmax(fabs(x), fabs(y));
  T scale = normaliser(large);
  T unscale = with_high_word(0, 2 * high_word(1) - high_word(scale));
  T length = square_root(fma(x * scale, x * scale, (y * scale) * (y * scale))) * unscale;
  // The result is exact beside a zero, and infinite beside an infinity even if the other is NaN.
  return fabs(x) + fabs(y) == large || large == INF ? large : length;
}
