// Below sm_70 a shuffle cannot wait for lanes, so it names those that the hardware says are active.
// RUN: %clj-ptx -cl-std=CL2.0 -arch=sm_61 %s -o - | FileCheck %s --check-prefix=ASKED
// RUN: %clj-ptx -cl-std=CL2.0 -arch=sm_75 %s -o - | FileCheck %s --check-prefix=COMPUTED

// ASKED-NOT: vote
// ASKED: activemask.b32 [[LANES:%r[0-9]+]];
// ASKED: shfl.sync.idx.b32 {{.*}}, [[LANES]];

// COMPUTED: vote.sync.ballot.b32 [[LANES:%r[0-9]+]],
// COMPUTED-NOT: activemask
// COMPUTED: shfl.sync.idx.b32 {{.*}}, [[LANES]];
kernel void k(global int *p) {
  int x = p[get_global_id(0)];
  if (x > 0) {
    p[get_global_id(0)] = sub_group_shuffle(x, 1);
  }
}
