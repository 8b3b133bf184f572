// A variable with no initialiser starts as zero, which costs nothing if it is assigned first.
// RUN: %clj-ptx %s -w -c -o - | FileCheck %s
// RUN: %clj-ptx %s -w -o - | FileCheck %s --check-prefix=PTX

// CHECK-LABEL: @sum(
// CHECK: store float 0.000000e+00, ptr %total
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
// CHECK: store <2 x i32> zeroinitializer, ptr %seen
// PTX-LABEL: .entry count(
// PTX: mov.{{.}}32 [[SEVEN:%r[0-9]+]], 7;
// PTX: st.global.{{.*}}[[SEVEN]]
kernel void count(global int *x) {
  int2 seen;
  seen = seen + 7;
  x[0] = seen.y;
}

// PTX-LABEL: .entry assigned(
// PTX-NOT: mov
// PTX: ret;
kernel void assigned(global int *x) {
  int first;
  first = x[1];
  x[0] = first;
}
