// Powers with a whole exponent, as products. Each multiplication adds at most 1 u, and nothing if T
// holds the result, so whole powers of whole numbers come out exact.
#pragma once

#include "math/real.h"

// The largest exponents of `multiplied_power` and `long_power`: each one less than a power of two.
#define HIGHEST_MULTIPLIED 15
#define HIGHEST_LONG 63

// The low bits of the integer nearest to y, with no slow conversion.
static Rounded low_bits(T y, int mask) {
  int n = as_int(low_word(y + ROUNDER)) & mask;
  return (Rounded){AS(T, AS(T_UNSIGNED, ROUNDER) | n) - ROUNDER, n};
}

// Whether y is a whole number from 0 to `highest`.
static bool is_count(T y, int highest) { return low_bits(y, highest).value == y; }

// x^n by squaring. For a constant n only the multiplications that it needs remain.
static T multiplied_power(T x, int n) {
  bool own_inverse = T_BITS == 32 && !ERRORS_ARE_MEASURED && fabs(x) == 1;
  T base = n < 0 && !own_inverse ? divide(1, x) : x;
  int count = n < 0 ? -n : n;
  T second = base * base;
  T fourth = second * second;
  T product = count & 1 ? base : 1;
  if (count & 2) product *= second;
  if (count & 4) product *= fourth;
  return count & 8 ? product * (fourth * fourth) : product;
}

// x^y for a y that is a count of up to HIGHEST_MULTIPLIED.
static T counted_power(T x, T y) {
  return multiplied_power(x, low_bits(y, HIGHEST_MULTIPLIED).integer);
}

#if T_BITS == 64
// Whether x has at most four significant bits. Then x^8 is exact, and `long_power` within 7 u.
static bool is_short(T x) { return (low_word(x) | (high_word(x) << 15)) == 0; }

// x^y for a short x and a y that is a count of up to HIGHEST_LONG.
static NOINLINE T long_power(T x, T y) {
  int n = low_bits(y, HIGHEST_LONG).integer;
  return multiplied_power(x, n % 8) * multiplied_power(multiplied_power(x, 8), n / 8);
}
#endif
