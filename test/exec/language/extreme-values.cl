// Values that a range analysis tends to forget: the least integer, NaN and the negative zero.

// Run: --kernel least_int --global 2 x=-2147483648,-5 y=zeros:4 --print y
// Expect: 1 1 0 0
kernel void least_int(global const int *x, global int *y) {
  int i = get_global_id(0);
  uint magnitude = abs(x[i]);
  y[2 * i] = as_int(magnitude) < 0;
  y[2 * i + 1] = (float)magnitude * 0x1p-31f;
}

// Run: --kernel least_long --global 2 x=-9223372036854775808,-5 --print x
// Expect: -9223372036854775808 0
kernel void least_long(global long *x) {
  int i = get_global_id(0);
  x[i] = min(as_long(abs(x[i])), 0L);
}

// Run: --kernel unordered --global 2 x=nan,0.5 y=zeros:8 --print y
// Expect: 0 0 0 0 1 1 1 1
kernel void unordered(global const float *x, global int *y) {
  int i = get_global_id(0);
  y[4 * i] = fabs(x[i]) > -1;
  y[4 * i + 1] = native_sin(x[i]) < 2;
  y[4 * i + 2] = native_cos(x[i]) + 1 >= -1;
  y[4 * i + 3] = native_exp2(x[i]) >= -1;
}

// Run: --kernel one_or_zero --global 2 x=3,4 y=zeros:4 --print y
// Expect: 1 -1 -0 -0
kernel void one_or_zero(global const int *x, global float *y) {
  int i = get_global_id(0);
  y[2 * i] = x[i] == 3 ? 1.0f : -0.0f;
  y[2 * i + 1] = x[i] == 3 ? -1.0f : -0.0f;
}

// Run: --kernel bounded --global 1 x=-0.0 y=zeros:7 --print y
// Expect: 0 0 -0 -0 0 0 0
kernel void bounded(float x, global float *y) {
  y[0] = x < 0 ? x : 0;
  y[1] = x > 0 ? x : 0;
  y[2] = x <= 0 ? x : 0;
  y[3] = x >= 0 ? x : 0;
  y[4] = (double)x < 0 ? (double)x : 0;
  float2 pair = (float2)(x, x * 2), bounds = (float2)(0, 1);
  vstore2((pair < bounds ? pair : bounds).xx, 0, y + 5);
}

// Run: --kernel finite -cl-finite-math-only --global 1 a=-0.0 b=0 y=zeros:2 --print y
// Expect: 0 -0
kernel void finite(float a, float b, global float *y) {
  y[0] = a < b ? a : b;
  y[1] = b > a ? b : a;
}

// Infinities that the source spells out keep their value.
// Run: --kernel spelled_out -cl-finite-math-only --global 1 a=3 y=zeros:3 --print y
// Expect: inf -inf inf
kernel void spelled_out(float a, global float *y) {
  y[0] = a / 0.0f;
  y[1] = a - INFINITY;
  y[2] = a * INFINITY;
}

// So do those that only the optimiser can foresee, and the NaNs that they make.
// Run: --kernel foreseen -cl-fast-relaxed-math --global 1 a=3 y=zeros:2 nan=zeros:1 --print y --print nan
// Expect: -inf inf
// Expect: 1
kernel void foreseen(float a, global float *y, global int *nan) {
  float zero = 0, huge = FLT_MAX;
  float infinite = huge * huge;
  y[0] = a * log(zero);
  y[1] = a + infinite;
  nan[0] = (as_int(infinite * zero) & INT_MAX) > 0x7f800000;
}
