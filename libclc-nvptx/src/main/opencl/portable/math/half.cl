// FOR-EACH: T in float
//
// The functions of half that are not elementary. Each computes in float and rounds once more, which
// adds half an ulp to a bound of at least 1. Every half is a normal float and a moderate angle, so
// the native_ and half_ functions, with about 12 good bits, are often enough.
#include "math/trigonometry.h"

float rounded_sqrt(float) __asm("llvm.sqrt.f32");

static float moderate_tan(float x) { return tan_of(reduce_moderate_angle(x)); }

#define UNARY(name, in_float) \
  half name(half x) { return (half)in_float((float)x); }

// The ISA promises neither a logarithm of exactly 0, nor a root that rounds to the right half.
#define UNARY_BY_TARGET(name, measured, promised) \
  half name(half x) { return ERRORS_ARE_MEASURED ? measured((float)x) : promised((float)x); }

#define BINARY(name, in_float) \
  half name(half x, half y) { return (half)in_float((float)x, (float)y); }

#define WITH_INTEGER(name) \
  half name(half x, int n) { return (half)name((float)x, n); }

#define WITH_INTEGER_RESULT(name) \
  half name(half x, int *result) { return (half)name((float)x, result); }

UNARY(exp, native_exp)
UNARY(exp2, native_exp2)
UNARY(exp10, native_exp10)
UNARY(expm1, expm1)
UNARY_BY_TARGET(log, native_log, half_log)
UNARY_BY_TARGET(log2, native_log2, half_log2)
UNARY_BY_TARGET(log10, native_log10, half_log10)
UNARY(log1p, log1p)
UNARY_BY_TARGET(sqrt, native_sqrt, rounded_sqrt)
UNARY(rsqrt, native_rsqrt)
UNARY(cbrt, cbrt)
BINARY(hypot, hypot)
BINARY(pow, pow)
BINARY(powr, half_powr)
WITH_INTEGER(pown)
WITH_INTEGER(rootn)

UNARY(sin, moderate_sin)
UNARY(cos, moderate_cos)
UNARY(tan, moderate_tan)
UNARY(sinpi, sinpi)
UNARY(cospi, cospi)
UNARY(tanpi, tanpi)
UNARY(asin, asin)
UNARY(acos, acos)
UNARY(atan, atan)
BINARY(atan2, atan2)
UNARY(asinpi, asinpi)
UNARY(acospi, acospi)
UNARY(atanpi, atanpi)
BINARY(atan2pi, atan2pi)

UNARY(sinh, sinh)
UNARY(cosh, cosh)
UNARY(tanh, tanh)
UNARY(asinh, asinh)
UNARY(acosh, acosh)
UNARY(atanh, atanh)

UNARY(erf, erf)
UNARY(erfc, erfc)
UNARY(tgamma, tgamma)
UNARY(lgamma, lgamma)
WITH_INTEGER_RESULT(lgamma_r)

BINARY(fmod, fmod)
BINARY(remainder, remainder)
UNARY(logb, logb)
WITH_INTEGER(ldexp)
WITH_INTEGER_RESULT(frexp)

int ilogb(half x) { return ilogb((float)x); }

half remquo(half x, half y, int *quotient) { return (half)remquo((float)x, (float)y, quotient); }

half sincos(half x, half *cosine) {
  *cosine = cos(x);
  return sin(x);
}
