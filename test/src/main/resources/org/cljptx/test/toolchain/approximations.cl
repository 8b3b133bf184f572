// Stand-ins for the GPU's approximating instructions. With WORST, each result is the float furthest
// from the exact one that the PTX ISA allows; the operand and the work-item decide on which side.

static float flushed(float x) { return fabs(x) < FLT_MIN ? copysign(0.0f, x) : x; }

// At a power of two, the spacing below it counts.
static double ulp(double x) {
  return ldexp(1.0, max(ilogb(nextafter(x, 0.0)), FLT_MIN_EXP - 1) - (FLT_MANT_DIG - 1));
}

static float furthest(double exact, double error, float operand) {
  if (!WORST || !(fabs(exact) <= FLT_MAX)) return exact;
  bool above = (as_uint(operand) + (REPEATABLE ? 0 : (uint)get_global_id(0))) * 0x9e3779b1u >> 31;
  return above ? convert_float_rtn(exact + error) : convert_float_rtp(exact - error);
}

static float relative(double exact, double error, float operand) {
  return exact == 0 ? exact : furthest(exact, fabs(exact) * error, operand);
}

static float in_ulps(double exact, int ulps, float operand) {
  return (float)exact == 0 ? exact : furthest(exact, ulps * ulp(exact), operand);
}

// The ISA gives 2 ulp from the correctly rounded result.
float nvvm_ex2_approx_f(float x) {
  double exact = exp2((double)x);
  float rounded = exact;
  return x == 0 || rounded == 0 ? rounded : furthest(rounded, 2 * ulp(exact), x);
}

float nvvm_lg2_approx_f(float x) {
  double exact = log2((double)x);
  return furthest(exact, 0x1p-22 * fmax(fabs(exact), 1), x);
}

float nvvm_sqrt_approx_f(float x) { return relative(sqrt((double)x), 0x1p-23, x); }
float nvvm_rsqrt_approx_f(float x) { return relative(1 / sqrt((double)x), exp2(-22.9), x); }
float nvvm_div_full(float a, float b) { return in_ulps((double)a / b, 2, b); }
float nvvm_rcp_approx_ftz_f(float x) { return flushed(in_ulps(1.0 / flushed(x), 1, x)); }
float nvvm_sin_approx_ftz_f(float x) { return furthest(sin((double)x), exp2(-20.5), x); }
float nvvm_cos_approx_ftz_f(float x) { return furthest(cos((double)x), exp2(-20.5), x); }

float nvvm_ex2_approx_ftz_f(float x) { return flushed(nvvm_ex2_approx_f(flushed(x))); }
float nvvm_lg2_approx_ftz_f(float x) { return nvvm_lg2_approx_f(flushed(x)); }
float nvvm_sqrt_approx_ftz_f(float x) { return nvvm_sqrt_approx_f(flushed(x)); }
float nvvm_rsqrt_approx_ftz_f(float x) { return nvvm_rsqrt_approx_f(flushed(x)); }
float nvvm_div_full_ftz(float a, float b) { return flushed(nvvm_div_full(flushed(a), flushed(b))); }

// The estimates of doubles read and write only the high word, and have no stated bound.
static double high_word_of(double x) {
  return fabs(x) < DBL_MIN ? copysign(0.0, x) : isnan(x) ? x : as_double(as_long(x) & -1L << 32);
}

double nvvm_rcp_approx_ftz_d(double x) { return high_word_of(1 / high_word_of(x)); }
double nvvm_rsqrt_approx_ftz_d(double x) { return high_word_of(1 / sqrt(high_word_of(x))); }

float nvvm_saturate_f(float x) { return x > 0 ? fmin(x, 1.0f) : 0.0f; }
