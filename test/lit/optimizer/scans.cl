// RUN: %clj-ptx %s -o - | FileCheck %s

// CHECK-LABEL: .entry row(
// CHECK: .maxnreg 64
// CHECK-COUNT-8: tex.2d
// CHECK-COUNT-8: sust.p
kernel void row(image2d_t in, write_only image2d_t out, int n) {
  float sum = 0;
  for (int i = 0; i < n; i++) {
    int2 at = (int2)(i, get_global_id(0));
    write_imagef(out, at, sum += read_imagef(in, at).x);
  }
}

// A filter is only unrolled, and so reads no pixel in vain.
// CHECK-LABEL: .entry filter(
// CHECK-NOT: .maxnreg
// CHECK-COUNT-4: tex.2d
kernel void filter(image2d_t in, global float *out, int n) {
  float sum = 0;
  for (int i = 0; i < n; i++) sum += sqrt(read_imagef(in, (int2)(i, get_global_id(0))).x);
  out[get_global_id(0)] = sum;
}

// CHECK-LABEL: .entry column(
// CHECK: %nctaid.x
// CHECK: @%p{{[0-9]+}} prefetch.global.L1
kernel void column(global int *x, global int *large, int rows, int width) {
  int sum = 0;
  for (int i = 0, at = get_global_id(0); i < rows; i++, at += width) {
    if (x[at] + sum > 100) atomic_inc(large);
    sum = x[at] += sum;
  }
}

// Only a variant for a small launch pays for prefetches in a loop with barriers.
// CHECK-LABEL: .entry tiles(
// CHECK-NOT: prefetch
// RUN: %clj-ptx %s -o - --variant=tiles/local:64/global:4096 | FileCheck %s --check-prefix=SMALL
// RUN: %clj-ptx %s -o - --variant=tiles/local:64/global:1048576 | FileCheck %s --check-prefix=LARGE
// SMALL: prefetch.global.L1
// LARGE-NOT: prefetch
kernel void tiles(global const float *x, global float *out, int n) {
  local float tile[64];
  float sum = 0;
  for (int i = 0; i < n; i += 64) {
    tile[get_local_id(0)] = x[i + get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    sum += tile[63 - get_local_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[get_global_id(0)] = sum;
}

// A guarded load is prefetched under its guard, and one comparison tells whether the loop goes so far.
// CHECK-LABEL: .entry guarded(
// CHECK: setp.{{(lt|gt)}}.s64
// CHECK: @%p{{[0-9]+}} prefetch.global.L1
kernel void guarded(global int *x, global int *large, int n, int skipped) {
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) {
    if (i != skipped && x[i] > 100) atomic_inc(large);
  }
}

// Four iterations of a gather need more registers than ptxas would take by itself.
// CHECK-LABEL: .entry gather(
// CHECK: .maxnreg 64
kernel void gather(global const double *a, global const int *column, global const double *x,
                   global const double *y, global double *out, int n) {
  double sum = 0;
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) sum += a[i] * x[column[i]] * y[i];
  out[get_global_id(0)] = sum;
}

// CHECK-LABEL: .entry stream(
// CHECK-NOT: .maxnreg
kernel void stream(global const double *a, global const double *x, global double *out, int n) {
  double sum = 0;
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) sum += a[i] * x[i];
  out[get_global_id(0)] = sum;
}
