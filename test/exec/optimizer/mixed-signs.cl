// copysign changes only the sign bit, also where that comes from a number of another type.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

// A NaN with a payload, and the least denormal.
// Run: --kernel narrowed --global 2 x=2143289635,1 sign=-2 --print x
// Expect: 4290773283 2147483649
kernel void narrowed(global uint *x, double sign) {
  size_t i = get_global_id(0);
  x[i] = as_uint(copysign(as_float(x[i]), (float)sign));
}

// Run: --kernel widened --global 1 x=9218868437227405603,1 sign=-2 --print x
// Expect: 18442240474082181411 9223372036854775809
kernel void widened(global ulong *x, float sign) {
  vstore2(as_ulong2(copysign(as_double2(vload2(0, x)), (double2)sign)), 0, x);
}
