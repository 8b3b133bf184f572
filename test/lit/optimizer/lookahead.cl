// A grid-stride loop keeps four loads in flight.
// RUN: %clj-ptx --emit=ll %s -o - | FileCheck %s

// CHECK-LABEL: @count(
// CHECK: {{^}}unrolled:
// CHECK-NOT: atomicrmw
// CHECK-COUNT-4: load i8, ptr addrspace(1)
// CHECK-COUNT-4: atomicrmw
kernel void count(global const uchar *data, local uint *bins, int n) {
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) atomic_inc(&bins[data[i]]);
}

// A store may feed the next iteration's load.
// CHECK-LABEL: @scatter(
// CHECK-NOT: {{^}}unrolled:
kernel void scatter(global const int *indices, global int *out, int n) {
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) out[indices[i]] = i;
}

// Knowing the stride loses nothing.
// CHECK-LABEL: @known_stride(
// CHECK: {{^}}unrolled:
// CHECK-NOT: fadd
// CHECK-COUNT-4: load float, ptr addrspace(1)
// CHECK-COUNT-4: fadd
__attribute__((reqd_work_group_size(256, 1, 1)))
kernel void known_stride(global const float *data, global float *sums, uint n) {
  float sum = 0;
  for (uint i = get_local_id(0); i < n; i += get_local_size(0)) sum += data[i];
  sums[get_local_id(0)] = sum;
}

// The weights are the same for the whole warp, and not worth a vote.
// CHECK-LABEL: @weighted(
// CHECK-NOT: vote
kernel void weighted(global const float *data, constant float *weights, global float *sums, int n, int pitch) {
  int x = get_global_id(0);
  float sum = 0;
  for (int i = 0; i < n; i++) sum += data[i * pitch + x] * weights[i];
  sums[x] = sum;
}
