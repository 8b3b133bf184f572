// RUN: %clj-ptx --emit=ll %s -o - | FileCheck %s
// RUN: %clj-ptx %s -o - | FileCheck %s --check-prefix=PTX

// Behind the check the sum stays in a register; the original loop remains for overlapping arrays.
// CHECK-LABEL: @accumulate(
// CHECK: found.conflict
// CHECK: {{^}}loop.body.lver.orig:
// CHECK: store float
// CHECK: {{^}}loop.body:
// CHECK-NOT: store
// CHECK: br i1 {{.*}}label %loop.body
kernel void accumulate(global float *a, global float *c, int n) {
  int i = get_global_id(0);
#pragma nounroll
  for (int k = 0; k < n; k++) c[i] += a[k * n + i];
}

// CHECK-LABEL: @sweep(
// PTX-LABEL: .entry sweep(
// PTX: ld.global.nc.f32
kernel void sweep(global float *in, global float *out, int n) {
  int i = get_global_id(0);
  for (int k = 1; k < n; k++) out[k * n + i] = in[k * n + i] + in[k * n + i + 1];
}

// The first store is outside the check, so the loads may have to see it.
// PTX-LABEL: .entry after_store(
// PTX-NOT: ld.global.nc
kernel void after_store(global float *in, global float *out, global float *other, int n) {
  int i = get_global_id(0);
  other[i] = 1.0f;
  for (int k = 1; k < n; k++) out[k * n + i] = in[k * n + i] + in[k * n + i + 1];
}

// The check would compare addresses that these loops never reach, and which may wrap around.
// CHECK-LABEL: @leaves_early(
// CHECK-NOT: found.conflict
// CHECK-LABEL: @skips_below_zero(
// CHECK-NOT: found.conflict
kernel void leaves_early(global int *list, global int *total, ulong limit) {
  for (ulong i = 0; i < limit; i++) {
    int item = list[i];
    *total += item;
    if (item == 0) break;
  }
}

kernel void skips_below_zero(global int *in, global int *total, local int *a, local int *b, long n,
                             long lag) {
  for (long i = 0; i < n; i++) {
    *total += in[i] + *b;
    if (i >= lag) a[i - lag] = i;
  }
}
