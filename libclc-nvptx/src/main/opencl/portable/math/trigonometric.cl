// FOR-EACH: T in float double
//
// sin, cos, sincos, sinpi and cospi within 4 ulp, tan within 5 and tanpi within 6.
// math/trigonometry.h has the method; huge angles go out of line. The functions of pi x reduce
// exactly and then multiply by pi, which adds 1.5 u. Relaxed forms are the hardware's, whose error
// is absolute.
#include "math/trigonometry.h"

static bool is_moderate(T x) { return is_below(x, MODERATE_ANGLE); }

static Angle reduce_angle(T x) {
  if (likely(is_moderate(x))) return reduce_moderate_angle(x);
  PAIR reduced = __clj_reduce_huge_angle(x);
  return (Angle){reduced.x, (int)reduced.y};
}

// Through this call every program with a sine also has sincos, which the linker uses for a sine and
// a cosine of one angle.
static NOINLINE PAIR huge_sincos(T x) {
  T cosine;
  T sine = sincos(x, &cosine);
  return (PAIR)(sine, cosine);
}

static T accurate_sin(T x) { return likely(is_moderate(x)) ? moderate_sin(x) : huge_sincos(x).x; }
static T accurate_cos(T x) { return likely(is_moderate(x)) ? moderate_cos(x) : huge_sincos(x).y; }

T sin(T x) {
#if T_BITS == 32
  if (RELAXED) return __clj_approx_sin(x);
#endif
  return accurate_sin(x);
}

T cos(T x) {
#if T_BITS == 32
  if (RELAXED) return __clj_approx_cos(x);
#endif
  return accurate_cos(x);
}

T sincos(T x, T *cosine) {
#if T_BITS == 32
  if (RELAXED) {
    *cosine = cos(x);
    return sin(x);
  }
#endif
  PAIR both = sincos_of(reduce_angle(x));
  *cosine = both.y;
  return both.x;
}

T tan(T x) {
#if T_BITS == 32
  if (RELAXED) return sin(x) * reciprocal(cos(x));
#endif
  return tan_of(reduce_angle(x));
}

#if T_BITS == 32
// These need a small relative error, which the hardware lacks, and a sane result for any angle.
float half_sin(float x) { return accurate_sin(x); }
float half_cos(float x) { return accurate_cos(x); }
float half_tan(float x) { return tan_of(reduce_angle(x)); }
#endif

// |x| modulo 2, in [-1, 1].
static T within_a_turn(T x) { return fma(rint(0.5f * fabs(x)), -2, fabs(x)); }

T sinpi(T x) {
  T r = within_a_turn(x);
  T folded = copysign(at_most(fabs(r), 1 - fabs(r)), r);
  // Adding zero makes every zero positive, so that it takes the sign of x.
  return multiply_by_sign(quadrant_sin(fma(folded, PI, 0)), x);
}

T cospi(T x) { return quadrant_sin((0.5f - fabs(within_a_turn(x))) * PI); }

T tanpi(T x) {
  T r = within_a_turn(x);
  Rounded k = round_product(r, 2);
  T t = octant_tan(fma(k.value, -0.5f, r) * PI);
  // The zeros and poles at 1/2 and 1, modulo 2, are those that are approached from below.
  if (t == 0) t = negate_if_odd(0, (k.integer + 1) >> 1);
  return multiply_by_sign(k.integer & 1 ? divide(-1, t) : t, x);
}
