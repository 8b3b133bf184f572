// Sub-groups are warps.
// RUN: %clj-ptx -cl-std=CL2.0 -arch=sm_80 %s -o - | FileCheck %s --check-prefixes=CHECK,NEW
// RUN: %clj-ptx -cl-std=CL2.0 -arch=sm_75 %s -o - | FileCheck %s --check-prefixes=CHECK,OLD

// The hardware is not asked for the lanes in callees, at -O0, or after a return from a loop.
// RUN: %clj-ptx -cl-std=CL2.0 -arch=sm_90 -O0 %S/../../exec/library/sub-group-extensions.cl -o - | not grep activemask
// RUN: %clj-ptx -cl-std=CL2.0 -arch=sm_90 %S/../../exec/library/sub-group-extensions.cl -o - | not grep activemask
// RUN: %clj-ptx -arch=sm_90 %S/../../exec/library/sub-group-arithmetic.cl -o - | not grep activemask

// CHECK-LABEL: .entry least(
// NEW: redux.sync.min.u32
// OLD-COUNT-5: shfl.sync.bfly.b32
// CHECK-NOT: shfl
// CHECK: ret;
kernel __attribute__((reqd_work_group_size(64, 1, 1))) void least(global uint *p) {
  *p = sub_group_reduce_min(p[get_local_id(0)]);
}

// CHECK-LABEL: .entry exchange(
// CHECK-NOT: activemask
// CHECK-COUNT-2: shfl.sync.down.b32 {{.*}}, -1;
// CHECK: vote.sync.ballot.b32
// CHECK: bar.warp.sync -1
kernel void exchange(global double *p) {
  *p = sub_group_ballot(sub_group_shuffle_down(p[get_local_id(0)], 1) > 0).x;
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
}

// CHECK-LABEL: .entry vote(
// CHECK: bar.red.or.pred
kernel void vote(global int *p) { *p = work_group_any(p[get_local_id(0)]); }

// The lanes of a branch come from a ballot, for activemask may miss some of them.
// CHECK-LABEL: .entry branch(
// CHECK: vote.sync.ballot.b32 [[LANES:%r[0-9]+]], {{.*}}, -1;
// CHECK-NOT: activemask
// CHECK: shfl.sync.bfly.b32 {{.*}}, [[LANES]];
kernel void branch(global int *p) {
  int x = p[get_local_id(0)];
  if (x > 0) {
    while (atomic_dec(p) > x) {
    }
    p[x] = sub_group_shuffle_xor(x, 1);
  }
}

// CHECK-LABEL: .entry divergent(
// NEW: redux.sync.xor.b32
// OLD: shfl.sync.idx.b32
kernel void divergent(global uint *p) {
  uint x = p[get_local_id(0)];
  if (x & 1) {
    p[x] = sub_group_non_uniform_reduce_xor(x);
  }
}
