// bfloat16 arithmetic in terms of float and double. The operators and casts that round are calls of
// the functions that these define, so none of them is used here.
#pragma once

static bfloat16 upper_half(uint bits) { return as_bfloat16((ushort)(bits >> 16)); }

// Adds `increment` to the bits of a number, and drops the lower half.
static bfloat16 round_by(float x, uint increment) {
  return upper_half(isnan(x) ? 0x7fffffffu : as_uint(x) + increment);
}

static bfloat16 round_rte(float x) { return round_by(x, 0x7fffu + (as_uint(x) >> 16 & 1)); }
static bfloat16 round_rtz(float x) { return round_by(x, 0); }
static bfloat16 round_rtp(float x) { return round_by(x, signbit(x) ? 0 : 0xffffu); }
static bfloat16 round_rtn(float x) { return round_by(x, signbit(x) ? 0xffffu : 0); }

// Of the two floats around a value, the one whose last bit is set. Every mode rounds it to the same
// bfloat16 as the value itself.
static float odd_one(float below, float above) { return as_uint(below) & 1 ? below : above; }
#define ROUND_TO_ODD(x) odd_one(convert_float_rtn(x), convert_float_rtp(x))

// A float has more than twice the digits, so rounding twice does these no harm.
static bfloat16 plain_add(float x, float y) { return round_rte(x + y); }
static bfloat16 plain_subtract(float x, float y) { return round_rte(x - y); }
static bfloat16 plain_multiply(float x, float y) { return round_rte(x * y); }

static bfloat16 plain_fmin(float x, float y) { return round_rtz(fmin(x, y)); }
static bfloat16 plain_fmax(float x, float y) { return round_rtz(fmax(x, y)); }
static bfloat16 plain_mad(float x, float y, float z) { return round_rte(fma(x, y, z)); }

// The product is exact. Knuth's two-sum gives the error of the sum, by which that is rounded to odd.
static bfloat16 plain_fma(double x, double y, double z) {
  double product = x * y;
  double sum = product + z;
  double share = sum - product;
  double error = (product - (sum - share)) + (z - share);
  long bits = as_long(sum);
  if (error < 0 || error > 0) {
    bits = (bits - (signbit(error) != signbit(sum))) | 1;
  }
  return round_rte(ROUND_TO_ODD(as_double(bits)));
}
