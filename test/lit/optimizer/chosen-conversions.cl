// RUN: %clj-ptx %s -o - | FileCheck %s

// Double literals in a choice among floats cost no conversion.
// CHECK-LABEL: .entry clamped(
// CHECK-NOT: .f64
// CHECK: ret;
kernel void clamped(global float *x) {
  x[0] = x[0] < 0.0 ? 0.0 : x[0];
  x[1] = x[1] < 0.0 ? 0.0 : x[1] > 1.0 ? 1.0 : x[1];
}
