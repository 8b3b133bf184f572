// RUN: %clj-ptx -S %s -o %t.ptx --explain=unrolling 2>&1 | FileCheck %s --implicit-check-not=remark
// RUN: FileCheck %s --check-prefix=PTX --input-file %t.ptx

// CHECK: loops.cl:[[@LINE+2]]:3: remark: in 'constant_count': loop is unrolled completely, or folded away [--explain=unrolling]
kernel void constant_count(global float *p) {
  for (int i = 0; i < 8; i++) p[i] *= 3;
}

// The outer loop grows with the inner one, which is no unrolling.
// CHECK: :[[@LINE+7]]:5: remark: in 'by_three': loop is unrolled by 3
// PTX-LABEL: .entry by_three(
// PTX-COUNT-3: st.volatile
kernel void by_three(volatile global float *p, int m) {
  for (int j = 0; j < m; j++) {
    p[j];
#pragma unroll 3
    for (int i = 0; i < 3000; i++) p[i] = j;
  }
}
// PTX-NOT: st.volatile
// PTX: bra

// CHECK: :[[@LINE+3]]:3: remark: in 'asked': loop is not unrolled completely in spite of '#pragma unroll': its trip count is not a small constant
kernel void asked(global float *p, int n) {
#pragma unroll
  for (int i = 0; i < n; i++) p[i] *= 3;
}

// CHECK: :[[@LINE+3]]:3: remark: in 'forbidden': loop is not unrolled: its '#pragma unroll' says so
kernel void forbidden(global float *p, int n) {
#pragma unroll 1
  for (int i = 0; i < n; i++) p[i] *= 3;
}

// CHECK: :[[@LINE+2]]:3: remark: in 'exits': loop is not unrolled: it has more than one exit
kernel void exits(global float *p, int n) {
  for (int i = 0; i < n; i++) {
    if (p[i] < 0) return;
    p[i] = 1;
  }
}

// CHECK: :[[@LINE+3]]:3: remark: in 'chase': loop is not unrolled: it does not count by a constant step
kernel void chase(global int *next) {
  int i = 0;
  while (next[i] != 0) i = next[i];
  *next = i;
}

// CHECK: :[[@LINE+2]]:3: remark: in 'halving': loop is not unrolled: it holds a barrier
kernel void halving(local float *p, int n) {
  for (int s = n; s > 0; s >>= 1) {
    p[get_local_id(0)] += p[get_local_id(0) + s];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
}

#define X4(s) s s s s

// CHECK: :[[@LINE+2]]:3: remark: in 'long_body': loop is not unrolled: its body has over {{[0-9]+}} instructions
kernel void long_body(global float *p, int n, float x) {
  for (int i = 0; i < n; i++) {
    X4(X4(X4(X4(x = x * x + 1;))))
  }
  *p = x;
}
