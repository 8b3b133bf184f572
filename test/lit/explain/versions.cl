// RUN: %clj-ptx -S %s -o %t.ptx --explain=versioning,vectorization 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=remark
// RUN: FileCheck %s --check-prefix=PTX --input-file %t.ptx

// CHECK: versions.cl:[[@LINE+2]]:3: remark: in 'columns': loop is versioned: a faster copy runs if its buffers do not overlap{{.*}} [--explain=versioning]
kernel void columns(global const float *a, global float *sum, int n) {
  for (int k = 0; k < n; k++) sum[get_global_id(0)] += a[k * n + get_global_id(0)];
}

// CHECK: :[[@LINE+2]]:3: remark: in 'indirect': loop is not versioned, as the range of its addresses is unknown before it
kernel void indirect(global const float *a, global const int *at, global float *sum, int n) {
  for (int k = 0; k < n; k++) sum[get_global_id(0)] += a[at[k * n]];
}

kernel void apart(global const float *a, global float *restrict sum, int n) {
  for (int k = 0; k < n; k++) sum[k * n] = a[k * n];
}

// CHECK: remark: in 'total': the kernel is versioned
// CHECK: :[[@LINE+5]]:3: remark: in 'total': loop reads several iterations' values with one load{{.*}} [--explain=vectorization]
// PTX-LABEL: .entry total(
// PTX: ld.global{{.*}}.v4.f32
kernel void total(global const float *a, global float *out, int n) {
  float sum = 0;
  for (int k = 0; k < n; k++) sum += a[k];
  *out = sum;
}

typedef struct { float x, y; } Pair;

// CHECK: :[[@LINE+4]]:13: remark: in 'pairs': the kernel is versioned: a copy with wider accesses
// CHECK: :[[@LINE+5]]:{{.*}}remark: in 'pairs': read of 'in' is joined with its neighbours into one of 8 bytes
// PTX-LABEL: .entry pairs(
// PTX: ld.global{{.*}}.v2.f32
kernel void pairs(global const Pair *in, global float *out) {
  size_t i = get_global_id(0);
  out[i] = in[i].x * in[i].y;
}

// CHECK: :[[@LINE+5]]:{{.*}}remark: in 'triples': read of 'in' is not joined with its neighbour: its address is not known to be a multiple of 8
// PTX-LABEL: .entry triples(
// PTX-NOT: .v{{[24]}}.f32
kernel void triples(global const float *in, global float *out) {
  size_t i = get_global_id(0);
  out[i] = in[3 * i] * in[3 * i + 1] * in[3 * i + 2];
}

typedef struct __attribute__((aligned(8))) { float x, y; } Aligned;

// CHECK: :[[@LINE+3]]:{{.*}}remark: in 'crossed': read of 'in' is not joined with its neighbour: an access between them may touch the same memory
kernel void crossed(global const Aligned *in, global float *xs, global float *ys) {
  size_t i = get_global_id(0);
  xs[i] = in[i].x;
  ys[i] = in[i].y;
}
