// Lengths and directions of vectors whose squares leave the range, which only -cl-fast-relaxed-math
// gives up, and only for float.

// Run: --kernel floats --global 2 x=1e-22,1e25 o=zeros:2 --print o
// Expect: 5000 600 5000 600
// Run: -cl-denorms-are-zero --kernel floats --global 2 x=1e-22,1e25 o=zeros:2 --print o
// Expect: 5000 600 5000 600
// Run: -cl-unsafe-math-optimizations --kernel floats --global 2 x=1e-22,1e25 o=zeros:2 --print o
// Expect: 5000 600 5000 600
kernel void floats(global const float *x, global int2 *o) {
  size_t i = get_global_id(0);
  float3 v = (float3)(3, 4, 0) * x[i];
  o[i] = convert_int2_rte((float2)(length(v) / x[i], normalize(v).x) * 1000);
}

// Run: -cl-fast-relaxed-math --kernel doubles --global 2 x=1e-200,1e200 o=zeros:2 --print o
// Expect: 5000 600 5000 600
kernel void doubles(global const double *x, global int2 *o) {
  size_t i = get_global_id(0);
  double3 v = (double3)(3, 4, 0) * x[i];
  o[i] = convert_int2_rte((double2)(length(v) / x[i], normalize(v).x) * 1000);
}
