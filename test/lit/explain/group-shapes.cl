// Built-ins that compute the linear id do not make a kernel three-dimensional.
// RUN: %clj-ptx %s -o %t.ptx --explain=coalescing 2>&1 | FileCheck %s

// CHECK: in 'line': write to 'p' {{.*}} 8 sectors of 32 bytes where 4 would do
// CHECK: work-groups of 256 are assumed
kernel void line(global int *p, int x) { p[2 * get_global_id(0)] = work_group_reduce_add(x); }

// CHECK: in 'plane':
// CHECK: work-groups of 16 x 16 are assumed
kernel void plane(global int *p) {
  p[get_global_id(0) * 64 + get_global_id(1)] = get_sub_group_id();
}

// CHECK: in 'box':
// CHECK: work-groups of 16 x 4 x 4 are assumed
kernel void box(global int *p) {
  p[get_global_id(0) * 64 + get_global_id(2)] = get_local_linear_id();
}
