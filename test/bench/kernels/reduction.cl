// Partial sums: a strided loop, then a tree in local memory.
//
// size: n = 48*1024*1024, small 4096, checked 64*1024, cpu 4*1024*1024
// size: groups = 2048, small 2, checked 8, cpu 1024
// launch: reduce global groups*256 local 256
// in: input float[n] uniform 0..1
// out: partial float[groups] zeros
// local: scratch 256*4
// value: n uint n
// traffic: 4*n
// tolerance: 1e-5

__kernel void reduce(__global const float *input, __global float *partial, __local float *scratch,
                     uint n) {
  uint lid = get_local_id(0);

  float sum = 0.0f;
  for (uint i = get_global_id(0); i < n; i += get_global_size(0))
    sum += input[i];
  scratch[lid] = sum;
  barrier(CLK_LOCAL_MEM_FENCE);

  for (uint s = get_local_size(0) / 2; s > 0; s >>= 1) {
    if (lid < s)
      scratch[lid] += scratch[lid + s];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (lid == 0)
    partial[get_group_id(0)] = scratch[0];
}
