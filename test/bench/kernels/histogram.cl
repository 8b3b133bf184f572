// A 256-bin histogram of bytes, gathered in local memory first.
//
// size: n = 24*1024*1024, small 4096, checked 32*1024, cpu 2*1024*1024
// size: groups = 1024, small 2, checked 4, cpu 64
// launch: histogram global groups*256 local 256
// in: data uchar[4*n] uniform 0..256
// value: n int n
// inout: bins uint[256] zeros
// traffic: 4*n

#define BINS 256

__kernel void histogram(__global const uchar4 *data, int n, __global uint *bins) {
  __local uint counts[BINS];

  for (int i = get_local_id(0); i < BINS; i += get_local_size(0))
    counts[i] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  for (int i = get_global_id(0); i < n; i += get_global_size(0)) {
    uchar4 v = data[i];
    atomic_inc(&counts[v.x]);
    atomic_inc(&counts[v.y]);
    atomic_inc(&counts[v.z]);
    atomic_inc(&counts[v.w]);
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  for (int i = get_local_id(0); i < BINS; i += get_local_size(0))
    atomic_add(&bins[i], counts[i]);
}
