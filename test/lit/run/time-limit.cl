// A launch that passes its time limit says where its work-items are.

// RUN: not %clj-ptx run %s --device cpu --global 4 --local 4 o=1,0 --time-limit 0.5 2>&1 | FileCheck %s
// RUN: not %clj-ptx run %s --global 4 --time-limit 0 2>&1 | FileCheck %s --check-prefix=USAGE
// USAGE: invalid value in '--time-limit 0': expected a positive number of seconds

void count(global int *o) {
  // CHECK: time-limit.cl:[[@LINE+1]]: the launch passed its time limit of 0.5 s
  for (uint i = 0; i != o[0]; i += 2) atomic_inc(&o[1]);
}

kernel void k(global int *o) {
  // CHECK-NEXT: in 'count', called from {{.*}}time-limit.cl:[[@LINE+2]]
  // CHECK-NEXT: in kernel 'k', work-item 3 (group 0, local id 3)
  if (get_local_id(0) == 3) count(o);
  // CHECK-NEXT: time-limit.cl:[[@LINE+1]]: waiting here are 3, the first being work-item 0
  barrier(CLK_GLOBAL_MEM_FENCE);
}
