// Expressions that look like one instruction, but differ from it for some values.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// Run: --kernel no_rotation --global 2 x=-3,5 --print x
// Expect: -7 10
kernel void no_rotation(global long *x) {
  int i = get_global_id(0);
  x[i] = (x[i] << 1) + (x[i] >> 63);
}

// Run: --kernel negated_maximum --global 1 x=1,-5,2 --print x
// Expect: 5 -5 2
kernel void negated_maximum(global int *x) { x[0] = max(max(x[0], -x[1]), x[2]); }

// Run: --kernel rounded_first --global 1 x=2.5 y=0 --print y
// Expect: 3
kernel void rounded_first(float x, global uint *y) { *y = (uint)(float)(uint)ceil(x); }

// 0x7ff0000000000001 is a signalling NaN.
// Run: --kernel copied_double --global 1 x=9218868437227405312 which=1 y=zeros:1 z=zeros:1 bits=zeros:1 --print y --print bits
// Expect: nan
// Expect: 9218868437227405313
kernel void copied_double(long x, int which, global float *y, volatile global double *z, global long *bits) {
  double built = as_double(x + 1);
  *y = built;
  *z = which ? built : 2.0;
  *bits = as_long(*z);
}

// Run: --kernel no_saturation --global 3 x=nan,-1,0.5 y=zeros:15 --print y
// Expect: 1 1 1 1 1 0 0 0 0 0 0.5 0.5 0.5 0.5 0.5
kernel void no_saturation(global const float *x, global float *y) {
  int i = get_global_id(0);
  y += 5 * i;
  y[0] = fmax(fmin(x[i], 1), 0);
  y[1] = fmax(fmin((double)x[i] * 3 / 3, 1), 0);
  y[2] = fmax(fmin((half)x[i], 1.0h), 0.0h);
  vstore2(convert_float2(fmax(fmin((half2)x[i], 1.0h), 0.0h)), 0, y + 3);
}

// Run: --kernel no_magnitude --global 2 x=nan,-3 --print x
// Expect: 1 3
kernel void no_magnitude(global float *x) {
  int i = get_global_id(0);
  x[i] = fabs(fmax(fabs(x[i]), -1));
}

// The shared reciprocal calls for a clean-up after the last instcombine.
// Run: --kernel no_magnitude_later --global 2 x=nan,-3 y=2,4,6,8 d=2 --print x
// Expect: 1 3
kernel void no_magnitude_later(global float *x, global float *y, float d) {
  int i = get_global_id(0);
  y[2 * i] /= d;
  y[2 * i + 1] /= d;
  x[i] = fabs(fmax(fabs(x[i]), -1));
}

// Run: --kernel no_magnitude_of_lanes --global 1 x=nan,nan,-3,nan y=zeros:6 --print y
// Expect: 1 1 3 1 1 1
kernel void no_magnitude_of_lanes(global const float4 *x, global float *y) {
  float4 v = fabs(*x);
  vstore4(fabs(fmax(v.yxzw, -1)), 0, y);
  y[4] = fabs(fmax(v.x, -1));
  y[5] = fmax(v.w, -1) < 0;
}

// Run: --kernel absent_bound --global 2 x=-3,-3 valid=0,1 y=zeros:2 --print y
// Expect: 3 1
kernel void absent_bound(global const int *x, global const int *valid, global float *y) {
  int i = get_global_id(0);
  y[i] = fabs(fmax((float)x[i], valid[i] ? 1.0f : NAN));
}

// Run: --kernel subtracted_shift --global 2 x=-3,5 --print x
// Expect: 7 -10
kernel void subtracted_shift(global long *x) {
  int i = get_global_id(0);
  x[i] = ((ulong)x[i] >> 63) - ((ulong)x[i] << 1);
}

// Run: --kernel bounded_twice --global 2 x=-0.0,-2 --print x
// Expect: 0 -2
kernel void bounded_twice(global float *x) {
  int i = get_global_id(0);
  float once = 0 < x[i] ? 0 : x[i];
  x[i] = once < 0 ? once : 0;
}

// Run: --kernel sign_bytes --global 1 x=-7,9 y=zeros:1 --print y
// Expect: -7 -1 -1 -1 9 0 0 0
kernel void sign_bytes(global const char *x, global int8 *y) {
  *y = convert_int8(as_char8((int2)(x[0], x[1])));
}
