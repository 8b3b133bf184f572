// RUN: %clj-ptx -S %s -o %t.ptx --explain=double 2>&1 | FileCheck %s --implicit-check-not=remark

// CHECK: double.cl:[[@LINE+3]]:13: remark: in 'slip': the kernel computes in double{{.*}} [--explain=double]
// CHECK: :[[@LINE+3]]:11: note: here
// CHECK: :[[@LINE+2]]:11: remark: in 'slip': a float is promoted to double by a double constant; write it with the suffix 'f'
kernel void slip(global float *p) {
  *p = *p * 0.1;
}

// CHECK: :[[@LINE+2]]:13: remark: in 'mixed': the kernel computes in double
// CHECK: :[[@LINE+2]]:{{.*}}remark: in 'mixed': a float is promoted to double, as the other operand
kernel void mixed(global float *p, double scale) {
  *p = *p * scale;
}

// CHECK: :[[@LINE+2]]:13: remark: in 'meant': the kernel computes in double
// CHECK: note: in 2 places, such as this
kernel void meant(global double *p) {
  p[0] = sqrt(p[0]);
  p[1] *= 0.1;
}

// Halving is exact in float, so no double is left. Copying one is no arithmetic.
kernel void harmless(global float *p, global double *q) {
  p[0] = p[0] * 0.5;
  p[1] = sin(p[1]) * 0.1f;
  q[0] = q[1];
}
