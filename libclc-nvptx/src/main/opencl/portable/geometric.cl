// FOR-EACH: T in float double
// FOR-EACH: N in 1 2 3 4
//
// Geometric functions. The sum of squares serves as it is unless it overflowed or lost bits to
// underflow; then it is taken again, of the vector scaled by a power of two.

#if IS(T, float)
#define LEAST_SAFE_SUM 0x1p-100f
#define SCALE_UP 0x1p+100f
#define SCALE_DOWN 0x1p-66f
// Safe sums are normal, and for those the hardware's approximations are within 2 ULP.
#define SQRT native_sqrt
#define RSQRT native_rsqrt
// Only -cl-fast-relaxed-math gives up the ends of the range.
#define SKIPS_SCALING (__clj_relaxed_math() && __clj_finite_math())
#else
#define LEAST_SAFE_SUM 0x1p-900
#define SCALE_UP 0x1p+700
#define SCALE_DOWN 0x1p-514
#define SQRT sqrt
#define RSQRT rsqrt
#define SKIPS_SCALING false
#endif

T dot(TN a, TN b) {
#if N == 1
  return a * b;
#else
  T sum = a.x * b.x;
#pragma unroll
  for (int i = 1; i < N; i++) {
    sum = fma(a[i], b[i], sum);
  }
  return sum;
#endif
}

#if N >= 3
TN cross(TN a, TN b) {
  TN product = 0;
  product.xyz = fma(a.yzx, b.zxy, -(a.zxy * b.yzx));
  return product;
}
#endif

#if N == 1

// One comparison of the bits tests both ends of the range, and rejects NaN.
static bool is_safe(T sum) {
  T_UNSIGNED least = AS(T_UNSIGNED, LEAST_SAFE_SUM);
  return AS(T_UNSIGNED, sum) - least < AS(T_UNSIGNED, (T)INFINITY) - least;
}

T length(T v) { return fabs(v); }

T normalize(T v) { return v == 0 || isnan(v) ? v : copysign((T)1, v); }

#else

T length(TN v) {
  T sum = dot(v, v);
  if (UNLIKELY(!SKIPS_SCALING && !is_safe(sum))) {
    TN scaled = v * (sum < 1 ? SCALE_UP : SCALE_DOWN);
    return SQRT(dot(scaled, scaled)) * (sum < 1 ? 1 / SCALE_UP : 1 / SCALE_DOWN);
  }
  return SQRT(sum);
}

// A vector in the same direction whose sum of squares is safe. Infinite lanes alone count.
static OVERLOADED TN rescale(TN v, T sum) {
  if (any(isinf(v)) && !isnan(sum)) {
    return copysign(isinf(v) ? (TN)1 : (TN)0, v);
  }
  return v * (sum < 1 ? SCALE_UP : SCALE_DOWN);
}

TN normalize(TN v) {
  T sum = dot(v, v);
  if (SKIPS_SCALING) {
    return v * RSQRT(fmax(sum, (T)FLT_MIN));
  }
  if (UNLIKELY(!is_safe(sum))) {
    v = rescale(v, sum);
    sum = dot(v, v);
    if (sum == 0) {
      return v;
    }
  }
  return v * RSQRT(sum);
}

#endif

T distance(TN a, TN b) { return length(a - b); }

#if IS(T, float)

float fast_length(TN v) { return half_sqrt(dot(v, v)); }

float fast_distance(TN a, TN b) { return fast_length(a - b); }

TN fast_normalize(TN v) {
  float sum = dot(v, v);
  return v * (sum < FLT_MIN ? 1.0f : half_rsqrt(sum));
}

#endif
