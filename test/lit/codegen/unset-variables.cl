// A variable that is read before it is assigned starts as zero; others get no store.
// RUN: %clj-ptx %s -w -c -o - | FileCheck %s
// RUN: %clj-ptx %s -w -o - | FileCheck %s --check-prefix=PTX

// CHECK-LABEL: @sum(
// CHECK: llvm.memset{{.*}}%total, i8 0, i64 4,
// PTX-LABEL: .entry sum(
// PTX: ld.global
// PTX: ld.global
// PTX: st.global
kernel void sum(global float *x) {
  float total;
  for (int i = 1; i < 3; i++) total += x[i];
  x[0] = total;
}

// CHECK-LABEL: @count(
// CHECK: llvm.memset{{.*}}%seen, i8 0, i64 8,
// PTX-LABEL: .entry count(
// PTX: mov.{{.}}32 [[SEVEN:%r[0-9]+]], 7;
// PTX: st.global.{{.*}}[[SEVEN]]
kernel void count(global int *x) {
  int2 seen;
  seen = seen + 7;
  x[0] = seen.y;
}

// CHECK-LABEL: @assigned(
// CHECK-NOT: llvm.memset
// CHECK: ret void
kernel void assigned(global int *x) {
  int first;
  first = x[1];
  x[0] = first;
}
