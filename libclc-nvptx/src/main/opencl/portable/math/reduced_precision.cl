// FOR-EACH: T in float
//
// The native_ functions, which are the hardware's approximations as they are, and the half_ ones,
// which must stay within 8192 ulp and keep the special cases. Both may flush denormals. The half_
// forms of sin, cos and tan are in trigonometric.cl.
#include "math/real.h"

#define LOG10_2 ((float)(M_LN2 / M_LN10))

float native_exp2(float x) { return __clj_approx_exp2(x); }
float native_exp(float x) { return native_exp2(x * LOG2_E_HIGH); }
float native_exp10(float x) { return native_exp2(x * LOG2_10_HIGH); }
float native_log2(float x) { return __clj_approx_log2(x); }
float native_log10(float x) { return native_log2(x) * LOG10_2; }
float native_powr(float x, float y) { return native_exp2(y * native_log2(x)); }
float native_recip(float x) { return __clj_approx_rcp(x); }
float native_divide(float x, float y) { return x * native_recip(y); }
float native_rsqrt(float x) { return __clj_approx_rsqrt(x); }
float native_sqrt(float x) { return __clj_approx_sqrt(x); }
float native_sin(float x) { return __clj_approx_sin(x); }
float native_cos(float x) { return __clj_approx_cos(x); }
float native_tan(float x) { return native_divide(native_sin(x), native_cos(x)); }

// The hardware truncates. Making up for that takes the worst error from 3.3 ulp to 2.8.
float native_log(float x) {
  float l = native_log2(x);
  return fma(l, LN2, l * (0.6f * 0x1p-24f * LN2));
}

float half_exp2(float x) { return native_exp2(x); }
float half_exp(float x) { return native_exp(x); }
float half_exp10(float x) { return native_exp10(x); }
float half_recip(float x) { return native_recip(x); }
float half_rsqrt(float x) { return native_rsqrt(x); }
float half_sqrt(float x) { return native_sqrt(x); }
float half_divide(float x, float y) { return divide(x, y); }

// The logarithm to the base whose logarithm of 2 is given. Next to 1 the hardware's absolute error
// is too large, and the first term of the series is better.
static float rough_log(float x, float log_of_two) {
  float f = x - 1;
  return fabs(f) < 0x1.8p-11f ? f * (LOG2_E_HIGH * log_of_two) : native_log2(x) * log_of_two;
}

float half_log2(float x) { return rough_log(x, 1); }
float half_log(float x) { return rough_log(x, LN2); }
float half_log10(float x) { return rough_log(x, LOG10_2); }

// The logarithm's relative error reaches the result up to 89 times, so the series takes over sooner
// and has four terms. The product is NaN exactly where powr is.
float half_powr(float x, float y) {
  const float l = LOG2_E_HIGH;
  float f = x - 1;
  float series = f * fma(fma(fma(f, -l / 4, l / 3), f, -l / 2), f, l);
  return native_exp2(y * (fabs(f) < 0x1p-4f ? series : native_log2(x)));
}
