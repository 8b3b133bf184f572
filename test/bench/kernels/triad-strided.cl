// A streaming triad over float4, with a fixed number of work-items striding through the arrays.
//
// size: n = 8*1024*1024, small 1024, checked 32*1024, cpu 1024*1024
// size: items = 256*1024, small 256, checked 1024, cpu 64*1024
// launch: triad global items local 256
// out: a float[4*n] zeros
// in: b float[4*n] uniform -1..1
// in: c float[4*n] uniform -1..1
// value: scalar float 0.4
// value: n int n
// traffic: 48*n
// tolerance: 1e-6

__kernel void triad(__global float4 *a, __global const float4 *b, __global const float4 *c,
                    float scalar, int n) {
  for (int i = get_global_id(0); i < n; i += get_global_size(0))
    a[i] = b[i] + scalar * c[i];
}
