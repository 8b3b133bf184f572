// Of two products the first is fused, so what is left is its rounding error: 4097 * 4097 is one more
// than the nearest float.
// Run: --device cpu --kernel k --global 1 m=4097,-4097,4097,4097 out=zeros:3 --print out
// Expect: 1 -1 1
kernel void k(global const float *m, global float *out) {
  float x = get_global_id(0) + 4097, y = get_global_id(1) + 4097;
  float first = m[0] * x + m[1] * y;
  float second = m[1] * x + m[2] * y;
  float third = m[3] * x - m[2] * y;
  vstore3((float3)(first, second, third), 0, out);
}
