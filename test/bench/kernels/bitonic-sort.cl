// Sorts each block of 512 keys in local memory.
//
// size: n = 8*1024*1024, small 1024, checked 4096, cpu 256*1024
// launch: sort_blocks global n/2 local 256
// in: keys uint[n] uniform 0..4000000000
// out: sorted uint[n] zeros

#define BLOCK 512

void order(__local uint *a, __local uint *b, bool ascending) {
  if ((*a > *b) == ascending) {
    uint t = *a;
    *a = *b;
    *b = t;
  }
}

__kernel void sort_blocks(__global const uint *keys, __global uint *sorted) {
  __local uint block[BLOCK];
  uint lid = get_local_id(0);
  uint base = get_group_id(0) * BLOCK;

  block[lid] = keys[base + lid];
  block[lid + BLOCK / 2] = keys[base + lid + BLOCK / 2];

  for (uint size = 2; size <= BLOCK; size *= 2) {
    for (uint stride = size / 2; stride > 0; stride /= 2) {
      barrier(CLK_LOCAL_MEM_FENCE);
      uint i = (lid / stride) * 2 * stride + lid % stride;
      order(&block[i], &block[i + stride], (i & size) == 0);
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  sorted[base + lid] = block[lid];
  sorted[base + lid + BLOCK / 2] = block[lid + BLOCK / 2];
}
