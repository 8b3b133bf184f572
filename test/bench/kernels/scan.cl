// Exclusive prefix sums of each block, by an up-sweep and a down-sweep.
//
// size: n = 16*1024*1024, small 1024, checked 8192, cpu 1024*1024
// launch: scan_blocks global n/2 local 256
// in: input int[n] uniform 0..100
// out: output int[n] zeros
// out: totals int[n/512] zeros
// local: temp 512*4
// traffic: 8*n

__kernel void scan_blocks(__global const int *input, __global int *output, __global int *totals,
                          __local int *temp) {
  int gid = get_global_id(0);
  int lid = get_local_id(0);
  int n = 2 * get_local_size(0);

  temp[2 * lid] = input[2 * gid];
  temp[2 * lid + 1] = input[2 * gid + 1];

  int offset = 1;
  for (int d = n / 2; d > 0; d /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lid < d)
      temp[offset * (2 * lid + 2) - 1] += temp[offset * (2 * lid + 1) - 1];
    offset *= 2;
  }

  if (lid == 0) {
    totals[get_group_id(0)] = temp[n - 1];
    temp[n - 1] = 0;
  }

  for (int d = 1; d < n; d *= 2) {
    offset /= 2;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lid < d) {
      int left = offset * (2 * lid + 1) - 1;
      int right = offset * (2 * lid + 2) - 1;
      int t = temp[left];
      temp[left] = temp[right];
      temp[right] += t;
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  output[2 * gid] = temp[2 * lid];
  output[2 * gid + 1] = temp[2 * lid + 1];
}
