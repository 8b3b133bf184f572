// FOR-EACH: T in float double
//
// asin and acos within 4 ulp, atan within 5, atan2 within 6, and their forms in half turns within 5
// or 6. Each folds its argument into a small angle, takes that from an odd polynomial, and unfolds
// it by a multiple of a right angle. The small angle changes unit before it is unfolded, so the
// prescribed results are exact.
#include "math/real.h"

typedef struct {
  T per_radian;
  T right_angle;
} Unit;

#define RADIANS ((Unit){1, PI / 2})
#define HALF_TURNS ((Unit){(T)M_1_PI, 0.5f})

// Beyond this, asin(a) = pi/2 - 2 asin(sqrt((1 - a) / 2)). The subtraction doubles the error of the
// root; float's less exact one needs the later start.
#define STEEP_SINE (T_BITS == 32 ? 0.5625f : 0.5f)

static bool is_steep(T x) { return fabs(x) > STEEP_SINE; }

static T folded_asin(T x) {
  T s = fabs(x);
  T v = x * x;
  if (is_steep(x)) {
    v = fma(s, -0.5f, 0.5f);
    s = square_root(v);
  }
  return fma(s * v, asin_tail(v), s);
}

static T asin_in(Unit unit, T x) {
  T angle = folded_asin(x);
  T unfolded = fma(angle, -2 * unit.per_radian, unit.right_angle);
  return copysign(is_steep(x) ? unfolded : angle * unit.per_radian, x);
}

static T acos_in(Unit unit, T x) {
#if T_BITS == 32
  // At this precision one polynomial covers all of [0, 1], which is cheaper than folding.
  T a = fabs(x);
  T angle = square_root(1 - a) * fma(a, acos_tail(a), PI / 2) * unit.per_radian;
  return x < 0 ? 2 * unit.right_angle - angle : angle;
#else
  T angle = copysign(folded_asin(x), x);
  return is_steep(x) ? fma(angle, 2 * unit.per_radian, x < 0 ? 2 * unit.right_angle : 0)
                     : fma(angle, -unit.per_radian, unit.right_angle);
#endif
}

T asin(T x) { return asin_in(RADIANS, x); }
T acos(T x) { return acos_in(RADIANS, x); }
T asinpi(T x) { return asin_in(HALF_TURNS, x); }
T acospi(T x) { return acos_in(HALF_TURNS, x); }

static T small_atan(T t) {
  T v = t * t;
#if T_BITS == 32
  if (RELAXED) return fma(t * v, relaxed_atan_tail(v), t);
#endif
  return fma(t * v, atan_tail(v), t);
}

// atan(small / large), for 0 <= small <= large and a large with a normal reciprocal. Double first
// turns the upper half of the octant back by pi/4, which halves its polynomial.
static T octant_atan(T small, T large) {
#if T_BITS == 32
  return small_atan(small * reciprocal(large));
#else
  T turned = small > (M_SQRT2 - 1) * large ? 1 : 0;
  T t = fma(-turned, large, small) * reciprocal(fma(turned, small, large));
  return fma(turned, PI / 4, small_atan(t));
#endif
}

static T atan_in(Unit unit, T x) {
  T a = fabs(x);
  bool steep = a > 1;
#if T_BITS == 32
  T angle = small_atan(steep ? reciprocal(a) : a);
  // Programs compute pi as 4 atan(1). A polynomial that is exact there is worse elsewhere.
  if (is_constant(a) & (a == 1)) angle = PI / 4;
#else
  T angle = octant_atan(steep ? 1 : a, steep ? at_most(a, 0x1p64) : 1);
#endif
  T unfolded = fma(angle, -unit.per_radian, unit.right_angle);
  return copysign(steep ? unfolded : angle * unit.per_radian, x);
}

static T atan2_in(Unit unit, T y, T x) {
  bool steep = fabs(y) > fabs(x);
  T large = steep ? fabs(y) : fabs(x);
  T small = steep ? fabs(x) : fabs(y);
  // With `large` at 1 or more, `small` is flushed to zero only if the quotient would be.
  T scale = 2 * normaliser(large);
  // The addend matters only for 0 / 0, which it turns into 0.
  T angle = octant_atan(small * scale, fma(large, scale, SMALLEST_NORMAL));
  if (T_BITS == 64 && large == INF) angle = small * 0;
  if (small == INF && large == INF) angle = PI / 4;
  angle *= unit.per_radian;
  if (steep) angle = unit.right_angle - angle;
  if (as_int(high_word(x)) < 0) angle = 2 * unit.right_angle - angle;
  return copysign(angle, y);
}

T atan(T x) { return atan_in(RADIANS, x); }
T atanpi(T x) { return atan_in(HALF_TURNS, x); }
T atan2(T y, T x) { return atan2_in(RADIANS, y, x); }
T atan2pi(T y, T x) { return atan2_in(HALF_TURNS, y, x); }
