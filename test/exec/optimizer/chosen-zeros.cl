// A negative zero is not less than zero, whatever type the choice that follows has.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// Run: --kernel widened --global 3 x=-0.0,-2,3 y=zeros:3 --print y
// Expect: -0 0 3
kernel void widened(global const float *x, global double *y) {
  int i = get_global_id(0);
  y[i] = x[i] < 0 ? 0.0 : x[i];
}

// Run: --kernel narrowed --global 3 x=-0.0,-2,3 y=zeros:3 --print y
// Expect: -0 -2 0
kernel void narrowed(global const double *x, global float *y) {
  int i = get_global_id(0);
  y[i] = x[i] > 0 ? 0.0f : (float)x[i];
}

// Run: --kernel there_and_back --global 4 x=-0.0,-2,3,0.5 --print x
// Expect: -0 0 1 0.5
kernel void there_and_back(global float *x) {
  int i = get_global_id(0);
  x[i] = x[i] < 0 ? 0.0 : x[i] > 1 ? 1.0 : x[i];
}

// Run: --kernel halves --global 3 x=-0.0,-2,3 y=zeros:3 --print y
// Expect: -0 0 3
kernel void halves(global const half *x, global float *y) {
  int i = get_global_id(0);
  y[i] = x[i] < 0 ? 0.0f : x[i];
}

// Run: --kernel lanes --global 1 x=-0.0,-2 y=zeros:1 --print y
// Expect: -0 0
kernel void lanes(global const float2 *x, global double2 *y) {
  *y = convert_long2(*x < 0) ? 0.0 : convert_double2(*x);
}

// Run: --kernel branches --global 3 x=-0.5,-2,3 y=zeros:3 --print y
// Expect: -0 0 3
kernel void branches(global const float *x, global double *y) {
  int i = get_global_id(0);
  if (ceil(x[i]) < 0) y[i] = 0;
  else y[i] = ceil((double)x[i]);
}

// The bound is known to be zero only once the loop is unrolled.
// Run: --kernel late_zero --global 1 x=-0.0,-0.0 y=zeros:2 --print y
// Expect: -0 1
kernel void late_zero(global const float *x, global double *y) {
  for (int i = 0; i < 2; i++) y[i] = x[i] < (float)i ? (double)i : x[i];
}
