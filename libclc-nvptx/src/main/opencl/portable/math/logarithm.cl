// FOR-EACH: T in float double
//
// log, log2 and log10 within 3 ulp, and log1p within 2. With x = 2^e m, each is e log(2) + log(m)
// in its base; math/logarithm.h has the parts. The hardware's logarithm is only absolutely
// accurate, so it serves as the result in relaxed mode alone.
#include "math/logarithm.h"

// The promised error of 4 ulp would miss even the relaxed bound.
#define USES_HARDWARE (RELAXED && ERRORS_ARE_MEASURED)

T log(T x) {
#if T_BITS == 32
  if (USES_HARDWARE) return native_log(x);
#endif
  return natural_log(x);
}

T log2(T x) {
  Split parts = split(x);
  T f = parts.mantissa - 1;
#if T_BITS == 32
  return USES_HARDWARE ? __clj_approx_log2(x) : fma(f, log2_ratio(f), parts.exponent);
#else
  return fma(log_near_one(f), LOG2_E_HIGH, parts.exponent);
#endif
}

// The two-part constant lets powers of ten come out as integers.
T log10(T x) {
#if T_BITS == 32
  if (USES_HARDWARE) return __clj_approx_log2(x) * (T)(M_LN2 / M_LN10);
#endif
  Split parts = split(x);
  T rest = fma(log_near_one(parts.mantissa - 1), (T)M_LOG10E, parts.exponent * LOG10_2_LOW);
  return fma(parts.exponent, LOG10_2_HIGH, rest);
}

T log1p(T x) { return copysign(scaled_log1p(x, NO_DOUBLINGS), x); }
